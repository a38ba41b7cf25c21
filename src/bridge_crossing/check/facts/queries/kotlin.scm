; README.md, beside this file, says what each capture means.

(package_header (qualified_identifier) @package)
(import (qualified_identifier) @module) @import
(import (qualified_identifier (identifier) @variable .))
(import (qualified_identifier (identifier) @not.variable .) ["as" "*"])
(import (identifier) @variable)
(import "*" @key)

(function_declaration name: (_) @label) @function @declaration
(secondary_constructor "constructor" @title) @function
(anonymous_initializer "init" @title) @function @lambda
(getter "get" @title) @function @lambda
(setter "set" @title) @function @lambda
(anonymous_function) @function @lambda
(lambda_literal "{" @body) @function @lambda
(function_body) @body
(secondary_constructor (block) @body)
(anonymous_initializer (block) @body)
(function_value_parameters (parameter) @parameter)
(lambda_parameters (_) @parameter)
(class_parameter) @parameter

(class_declaration name: (_) @label) @class
(object_declaration name: (_) @label) @class
(class_declaration (enum_class_body)) @enum
(object_declaration (modifiers (class_modifier "data" @keyword)))
(delegation_specifier (user_type (identifier) @supertype))
(constructor_invocation (user_type (identifier) @supertype) @called)
(class_parameter ["val" "var"]) @field
(class_declaration (class_body (property_declaration) @field))
(object_declaration (class_body (property_declaration) @field))
(property_declaration (variable_declaration) . (getter)) @not.field

(for_statement) @control.for @block
[(while_statement) (do_while_statement)] @control.while
[(if_expression) (when_expression)] @control.choice
(try_expression) @control.try
(if_expression "else" . (if_expression) @else_if)
(property_declaration [(if_expression) (when_expression) (try_expression)] @operand)
(assignment [(if_expression) (when_expression) (try_expression)] @operand)
(return_expression [(if_expression) (when_expression) (try_expression)] @operand)
(value_argument [(if_expression) (when_expression) (try_expression)] @operand)
(binary_expression [(if_expression) (when_expression) (try_expression)] @operand)
(parenthesized_expression [(if_expression) (when_expression) (try_expression)] @operand)
[(block) (catch_block)] @block
(if_expression "else" @branch)

(variable_declaration . (identifier) @variable)
(parameter . (identifier) @variable)
(class_parameter (identifier) @variable . (user_type))
(class_parameter (identifier) @variable . [(nullable_type) (function_type)])
(catch_block (identifier) @variable (user_type) @caught)

(property_declaration "=") @assignment
(property_declaration "=" . [(identifier) (navigation_expression)] @path)
(property_declaration "=" . (call_expression . (identifier) @maker))
(enum_entry (identifier) @target) @assignment
(assignment left: [(identifier) @target (navigation_expression (identifier) @target .)]) @assignment
(unary_expression argument: [(identifier) @target (navigation_expression (identifier) @target .)]
  operator: ["++" "--"]) @assignment
(unary_expression operator: ["++" "--"]
  argument: [(identifier) @target (navigation_expression (identifier) @target .)]) @assignment
(unary_expression "++") @increase
(assignment "+=" right: (_) @_amount (#match? @_amount "^(.*[.])?[0-9A-Z_]+$")) @increase
(assignment
  left: (_) @_total
  right: (binary_expression left: (_) @_before "+" right: (_) @_amount)
  (#eq? @_total @_before) (#match? @_amount "^(.*[.])?[0-9A-Z_]+$")) @increase

[(identifier) (this_expression)] @name
(value_argument . (identifier) @label "=")
(navigation_expression . (_) @owner (identifier) @member .)
(navigation_expression "::" (identifier) @called)
(callable_reference (identifier) @called .)
(call_expression . (_) @called)

[(string_content) (character_literal) (number_literal)] @literal
(binary_expression ["==" "===" "!=" "!==" "<" ">" "<=" ">=" "&&"] @keyword)
(in_expression ["in" "!in"] @keyword)
["return" "throw" "finally" "..<"] @keyword
