"""Java, built by javac."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator

from tree_sitter import Node

from ...terminal.text import Text
from ..project.scratch_copy import ScratchCopy
from ..results import Place
from . import Build, Grammar, Lapse, words
from .jvm import CLASSES, JvmBuild, JvmLanguage, template_in

_BYTE_ORDER_MARK = Text(
    "이 파일은 BOM으로 시작해서 javac가 거부합니다. BOM 없는 UTF-8로 저장해주세요.",
    "This file starts with a byte-order mark, which javac refuses. Save it as UTF-8"
    " without one.",
)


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

    def build(self, workshop: ScratchCopy) -> Build:
        jvm = JvmBuild(workshop)
        places = ["-cp", os.pathsep.join([CLASSES, *jvm.jars]), "-d", CLASSES]

        def javac(as_declared: bool) -> list[str]:
            release = ["--release", str(jvm.release)] if as_declared else []
            files = sorted(workshop.copy.glob("src/main/**/*.java"))
            names = (str(file.relative_to(workshop.copy)) for file in files)
            return jvm.complaints_of(jvm.javac(*release, *places, *names))

        build = jvm.compiled(javac, "java", "bridge.Application")
        marked = [
            Lapse(Place(name.as_posix(), 1, _BYTE_ORDER_MARK), is_fatal=True)
            for name in workshop.sources
            if (workshop.root / name).read_bytes().startswith(BOM_UTF8)
        ]
        return build._replace(lapses=[*build.lapses, *marked])
