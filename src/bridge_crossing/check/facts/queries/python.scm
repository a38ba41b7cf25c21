; README.md, beside this file, says what each capture means.

(import_statement name: (dotted_name) @import @module)
(import_statement name: (aliased_import name: (_) @module alias: (_) @variable) @import)
(import_from_statement module_name: (_) @module) @import
(import_from_statement name: (dotted_name) @key @variable)
(import_from_statement name: (aliased_import name: (_) @key alias: (_) @variable))
(wildcard_import) @key
(future_import_statement "__future__" @module) @import

(function_definition name: (_) @label ":" @body) @function @declaration
(lambda ":" @body) @function @lambda
(parameters (_) @parameter)
(lambda_parameters (_) @parameter)
[(positional_separator) (keyword_separator) (comment)] @not.parameter
(parameters . [(identifier) @receiver (typed_parameter . (identifier) @receiver)] (#any-of? @receiver "self" "cls"))

(class_definition name: (_) @label) @class @hidden
(class_definition superclasses: (argument_list (_) @supertype))

(for_statement) @control.for
(while_statement) @control.while
[(if_statement) (match_statement)] @control.choice
(try_statement) @control.try
(with_statement) @control.other
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @block
(else_clause "else" @branch)
(elif_clause "elif" @branch)
(match_statement "match" @branch)
(conditional_expression) @ternary

(assignment left: (identifier) @variable)
(for_statement left: (identifier) @variable)
(for_in_clause left: (identifier) @variable)
(named_expression name: (_) @variable)
(parameters (identifier) @variable)
(lambda_parameters (identifier) @variable)
(default_parameter name: (identifier) @variable)
(typed_parameter . (identifier) @variable)
(typed_default_parameter name: (_) @variable)
(pattern_list (identifier) @variable)
(tuple_pattern (identifier) @variable)
(list_pattern (identifier) @variable)
(list_splat_pattern (identifier) @variable)
(dictionary_splat_pattern (identifier) @variable)
(as_pattern_target (identifier) @variable)

[(assignment) (augmented_assignment) (named_expression)] @assignment
(assignment left: (identifier) right: [(identifier) (attribute)] @path)
(assignment left: (identifier) right: (call function: (_) @maker))
(assignment right: (none) @nothing)
(assignment left: (attribute attribute: (_) @target))
(pattern_list (attribute attribute: (_) @target))
(augmented_assignment left: [(identifier) @target (attribute attribute: (_) @target)])
(augmented_assignment operator: "+=" right: (_) @_amount (#match? @_amount "^(.*[.])?[0-9A-Z_]+$")) @increase
(assignment
  left: (_) @_total
  right: (binary_operator left: (_) @_before operator: "+" right: (_) @_amount)
  (#eq? @_total @_before) (#match? @_amount "^(.*[.])?[0-9A-Z_]+$")) @increase

(identifier) @name
(keyword_argument name: (_) @label)
(attribute object: (_) @owner attribute: (_) @member)
(call function: (_) @called)
(call
  function: [(identifier) @_function (attribute attribute: (_) @_function)]
  arguments: (_) @command (#eq? @_function "system"))
(for_statement right: (attribute) @called)
(for_in_clause right: (attribute) @called)
(for_statement right: (identifier) @called (#eq? @called "stdin"))
(for_in_clause right: (identifier) @called (#eq? @called "stdin"))

[(string_content) (integer)] @literal
(expression_statement . (string (string_content) @not.literal) .) ; This is a docstring.
(comparison_operator ["==" "!=" "<" ">" "<=" ">=" "in" "not in"] @keyword)
(for_in_clause "for" @keyword)
["return" "raise" "break" "continue" "pass" "except" "finally" (true) (false) (none)] @keyword
