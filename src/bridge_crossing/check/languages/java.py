"""Java, built by javac."""

import os
import re
from collections.abc import Iterator

from tree_sitter import Node

from ..process.program import Program
from ..workshop import Workshop
from . import Grammar, words
from .jvm import AS_JDK_11, CLASSES, JvmBuild, JvmLanguage, template_in


class Java(JvmLanguage):
    name = "Java"
    suffixes = (".java",)
    template = template_in("src/main/java/bridge/{}.java")
    grammar = Grammar(
        "tree_sitter_java",
        functions=words(
            "method_declaration constructor_declaration compact_constructor_declaration"
        ),
        lambdas={"lambda_expression", "static_initializer"},
        classes=words(
            "class_declaration interface_declaration enum_declaration"
            " record_declaration"
        ),
        controls=words(
            "if_statement for_statement enhanced_for_statement while_statement"
            " do_statement switch_expression try_statement try_with_resources_statement"
        ),
        doubtful_controls={"synchronized_statement"},
        branches={"else", "switch"},
        ternaries={"ternary_expression"},
        imports={"import_declaration"},
        packages={"package_declaration"},
        bodies={"block", "constructor_body"},
        parameter_lists={"formal_parameters", "inferred_parameters"},
        not_parameters={"receiver_parameter"},
        supertypes={"superclass", "super_interfaces"},
    )

    def instance_fields(self, declaration: Node) -> list[Node]:
        fields = []
        for body in declaration.children_by_field_name("body"):
            for member in body.children:
                modifiers = [
                    one.type for c in member.children[:1] for one in c.children
                ]
                if member.type == "field_declaration" and "static" not in modifiers:
                    fields += member.children_by_field_name("declarator")
        return fields

    def spellings(self, code: bytes) -> Iterator[bytes]:
        """Its grammar predates `import module`, and statements before `super()`."""
        yield code
        code = re.sub(rb"\bimport\s+module\b(?= )", b"import", code).replace(
            b"\x1a", b""
        )
        yield re.sub(rb"(?<![.\w])(this|super)(?=\s*\()", b"call", code)

    def build(self, workshop: Workshop) -> Program:
        """Code that a newer JDK refuses may be right on the exercise's own, 11."""
        build = JvmBuild(workshop)
        class_path = os.pathsep.join([CLASSES, *build.jars])
        command = build.javac(
            "-cp", class_path, "-d", CLASSES, *map(str, workshop.sources)
        )
        complaints = build.complaints_of(command)
        if complaints and build.complaints_of(command + AS_JDK_11):
            raise build.failure(complaints)
        return build.launcher("bridge.Application")
