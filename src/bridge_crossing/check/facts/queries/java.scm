; README.md, beside this file, says what each capture means.

(package_declaration [(identifier) (scoped_identifier)] @package)
(import_declaration [(identifier) (scoped_identifier)] @module) @import
(import_declaration (scoped_identifier name: (_) @variable) .)
(import_declaration (asterisk) @key)

(method_declaration name: (_) @label) @function @declaration
(constructor_declaration name: (_) @label) @function
(compact_constructor_declaration name: (_) @label) @function
(lambda_expression "->" @body) @function @lambda
(static_initializer "static" @title) @function @lambda
(method_declaration body: (_) @body)
(constructor_declaration body: (_) @body)
(compact_constructor_declaration body: (_) @body)
(lambda_expression body: (block) @body)
(static_initializer (block) @body)
[(formal_parameter) (spread_parameter)] @parameter
(inferred_parameters (identifier) @parameter @variable)

(class_declaration name: (_) @label) @class
(interface_declaration name: (_) @label) @class
(enum_declaration name: (_) @label) @class @enum
(record_declaration name: (_) @label) @class
(superclass (_) @supertype)
(super_interfaces (type_list (_) @supertype))
(super_interfaces (type_list (generic_type . (_) @supertype)))
(superclass (generic_type . (_) @supertype))
(field_declaration declarator: (_) @field)
(field_declaration (modifiers "static") declarator: (_) @not.field)

[(for_statement) (enhanced_for_statement)] @control.for @block
[(while_statement) (do_statement)] @control.while
[(if_statement) (switch_expression)] @control.choice
[(try_statement) (try_with_resources_statement)] @control.try
(synchronized_statement) @control.other
(if_statement alternative: (if_statement) @else_if)
[(block) (catch_clause)] @block
["else" "switch"] @branch
(ternary_expression) @ternary

(variable_declarator name: (_) @variable)
(variable_declarator value: (_)) @assignment
(variable_declarator value: (lambda_expression) @value)
(formal_parameter name: (_) @variable)
(catch_formal_parameter name: (_) @variable)
(enhanced_for_statement name: (_) @variable)
(lambda_expression parameters: (identifier) @variable)
(resource name: (_) @variable)
(formal_parameter type: (_) @_type name: (_) @text (#eq? @_type "String"))
(field_declaration type: (_) @_type declarator: (_ name: (_) @text) (#eq? @_type "String"))
(local_variable_declaration type: (_) @_type declarator: (_ name: (_) @text) (#eq? @_type "String"))
(enhanced_for_statement type: (_) @_type name: (_) @text (#eq? @_type "String"))

(enum_constant name: (_) @target) @assignment
(assignment_expression left: [(identifier) @target (field_access field: (_) @target)]) @assignment
(assignment_expression right: (lambda_expression) @value)
(update_expression [(identifier) @target (field_access field: (_) @target)]) @assignment
(update_expression "++") @increase
(assignment_expression operator: "+=" right: (_) @_amount (#match? @_amount "^(.*[.])?[0-9A-Z_]+$")) @increase
(assignment_expression
  left: (_) @_total
  right: (binary_expression left: (_) @_before operator: "+" right: (_) @_amount)
  (#eq? @_total @_before) (#match? @_amount "^(.*[.])?[0-9A-Z_]+$")) @increase

[(identifier) (type_identifier) (this) (super)] @name
(field_access object: (_) @owner field: (_) @member)
(method_invocation object: (_) @owner name: (_) @member)
(scoped_type_identifier . (_) @owner (type_identifier) @member .)
(method_reference . (_) @owner (identifier) @member @called)
(method_reference . (_) @called "new")
(method_invocation name: (_) @called)
(explicit_constructor_invocation constructor: (_) @called)
(object_creation_expression type: (_) @called)
(object_creation_expression type: (generic_type . (_) @called))
(catch_type (_) @caught)

[(string_fragment) (multiline_string_fragment) (character_literal) (decimal_integer_literal)] @literal
(binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&"] @keyword)
["return" "throw" "break" "continue" "finally" (true) (false) (null_literal)] @keyword
