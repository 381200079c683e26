"""Drawing questions from a compiled problem.

Random picks give `values`, which are solved as `variants`. The `survey` says which variants are fit to ask,
and `problem` turns one into a question. All of it is charged to a `budget`.
"""
