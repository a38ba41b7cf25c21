; README.md, beside this file, says what each capture means.

(import_statement source: (string (string_fragment) @module @file)) @import
(export_statement source: (string (string_fragment) @module @file)) @import
(import_clause (identifier) @variable)
(namespace_import (identifier) @variable)
(import_specifier name: (_) @key)
(import_specifier name: (_) @variable !alias)
(import_specifier alias: (_) @variable)
(call_expression function: [(identifier) (import)] @_loader (#any-of? @_loader "require" "import")) @require
(call_expression
  function: [(identifier) (import)] @_loader
  arguments: (arguments . [(string . (string_fragment) @module @file .)
                           (template_string . (string_fragment) @module @file .)])
  (#any-of? @_loader "require" "import"))

[(function_declaration) (generator_function_declaration)] @function @declaration
[(function_expression) (generator_function) (method_definition) (arrow_function)] @function
(function_declaration name: (_) @label body: (_) @body)
(generator_function_declaration name: (_) @label body: (_) @body)
(function_expression body: (_) @body)
(generator_function body: (_) @body)
(method_definition name: (_) @label body: (_) @body)
(arrow_function "=>" @body)
(arrow_function body: (statement_block) @body)
(formal_parameters (_) @parameter)
(comment) @not.parameter

[(class_declaration) (class) (object)] @class ; The template's views are plain objects.
(class_declaration name: (_) @label)
(class_heritage (_) @supertype)
; Only plain data counts as a field, since any other value may be a method.
(field_definition value: [(array) (object) (string) (template_string) (number) (null) (true) (false) (new_expression)] @field)
(pair value: [(array) (object) (string) (template_string) (number) (null) (true) (false) (new_expression)] @field)
(class_static_block "static" @keyword)

[(for_statement) (for_in_statement)] @control.for @block
[(while_statement) (do_statement)] @control.while
[(if_statement) (switch_statement)] @control.choice
(try_statement) @control.try
(else_clause (if_statement) @else_if)
[(statement_block) (catch_clause)] @block
"else" @branch
(ternary_expression) @ternary

(variable_declarator name: (identifier) @variable)
(formal_parameters (identifier) @variable)
(arrow_function parameter: (_) @variable)
(catch_clause parameter: (identifier) @variable)
(for_in_statement left: (identifier) @variable)
(assignment_pattern left: (identifier) @variable)
(rest_pattern (identifier) @variable)
(array_pattern (identifier) @variable)
(shorthand_property_identifier_pattern) @key @variable
(pair_pattern key: (_) @key @label)
(pair_pattern value: (identifier) @variable)

(variable_declarator value: (_) @value) @assignment
(variable_declarator value: [(identifier) (member_expression) (await_expression)] @path)
(variable_declarator value: (call_expression function: (identifier) @_loader) @path (#eq? @_loader "require"))
(variable_declarator value: (new_expression constructor: (_) @maker))
(variable_declarator value: (null) @nothing)
(field_definition property: (_) @target value: (_) @value) @assignment
(pair key: (_) @target value: (_) @value) @assignment @pair
(shorthand_property_identifier) @assignment @pair @target
(assignment_expression left: [(identifier) @target (member_expression property: (_) @target)] right: (_) @value) @assignment
(augmented_assignment_expression left: [(identifier) @target (member_expression property: (_) @target)]) @assignment
(update_expression argument: [(identifier) @target (member_expression property: (_) @target)]) @assignment
(update_expression "++") @increase
(augmented_assignment_expression operator: "+=" right: (_) @_amount (#match? @_amount "^(.*[.])?[0-9A-Z_]+$")) @increase
(assignment_expression
  left: (_) @_total
  right: (binary_expression left: (_) @_before operator: "+" right: (_) @_amount)
  (#eq? @_total @_before) (#match? @_amount "^(.*[.])?[0-9A-Z_]+$")) @increase
(pair
  key: (_) @_total
  value: (binary_expression left: [(identifier) @_before (member_expression property: (_) @_before)] operator: "+" right: (number))
  (#eq? @_total @_before)) @increase

[(identifier) (shorthand_property_identifier) (this) (super)] @name
(member_expression object: (_) @owner property: (_) @name @member)
(field_definition property: (_) @variable !value)
(call_expression function: (_) @called)
(new_expression constructor: (_) @called)
(await_expression (call_expression function: (_) @awaited))
(return_statement (call_expression function: (_) @returned))
(arrow_function body: (call_expression function: (_) @returned))

[(string_fragment) (regex_pattern) (number)] @literal
(binary_expression operator: ["==" "===" "!=" "!==" "<" ">" "<=" ">=" "&&" "in"] @keyword)
(spread_element "..." @keyword)
["return" "throw" "await" "export" "break" "continue" "finally" "??=" "||=" "&&=" (true) (false) (null)] @keyword
