"""The banks that a new author starts from: a file with comments, and one problem for a form in Discord."""

import json
import re

_OPENING = """\
# A bank of problems. This file's name, less .yaml, is the topic that students choose.
# Lines that start with # are comments. Indent with spaces, never with tabs.
title: My first bank
description: Practice with tests and alarms.

problems:
  # Each student gets their own numbers. The key, the worked solution, the pictures and the
  # feedback on common mistakes all follow from the kind, so you write none of them.
  - id: clinic                          # Any short name. Keep it when you edit the problem.
    kind: diagnostic_test
"""

_CLINIC_STORY = """\
    values:
      prevalence: 0.5% to 5% by 0.5%    # A range with a step.
      sensitivity: 80% to 99%           # The step is the last digit: here 1%.
      false_positive: [2%, 5%, 10%]     # One of these.
    text: |
      {prevalence} of a clinic's patients have a condition.
      A test is positive for {sensitivity} of those who have it
      and {false_positive} of those who do not.
      A patient tests positive.
      What is the probability that they have the condition?
"""

_REST = """\
    examples:                           # Optional: a case that you have worked out yourself.
      - values: {prevalence: 1%, sensitivity: 90%, false_positive: 5%}
        answer: 15.4%

  # The kind "bayes" takes any hypotheses and any evidence.
  - id: two-plants
    kind: bayes
    level: 2                            # 1 (easy) to 3 (hard).
    values:
      share: 20% to 80% by 5%
      rest: = 1 - share                 # A formula starts with =.
      fault_a: 1% to 9%
      fault_b: 1% to 9%
    require:                            # Draw again until these hold.
      - fault_a != fault_b
    given:
      hypotheses: {Plant A: share, Plant B: rest}
      evidence:
        - name: faulty
          likelihoods: {Plant A: fault_a, Plant B: fault_b}
      about: Plant A
      noun: bulbs
      phrases:                          # Optional: each completes "How many of the bulbs ...?"
        Plant A: come from Plant A
        Plant B: come from Plant B
        faulty: are faulty
        not faulty: are not faulty
    text: |
      Plant A makes {share} of a firm's bulbs and Plant B makes the other {rest}.
      {fault_a} of A's bulbs are faulty, and {fault_b} of B's.
      A bulb is faulty. What is the probability that Plant A made it?
    hint: Imagine 10,000 bulbs. How many faulty ones does each plant make?
"""

STARTER = _OPENING + _CLINIC_STORY + _REST

# The kind "bayes" takes any story, and these lines are short enough for a form in Discord.
_CLINIC_AS_BAYES = """\
    given:
      noun: patients
      hypotheses:
        ill: prevalence
        well: = 1 - prevalence
      evidence:
        - name: positive
          opposite: negative
          likelihoods:
            ill: sensitivity
            well: false_positive
      phrases:
        ill: have the condition
        well: are free of it
        positive: test positive
        negative: test negative
    solution: |
      Look only at those who test positive.
      {answer} of them have the condition.
"""


def first_problem(title: str) -> str:
    """A short bank with this title, whose one problem shows every word that a new story must change."""
    opening = f"title: {json.dumps(title, ensure_ascii=False)}\nproblems:\n  - id: clinic\n    kind: bayes\n"
    return opening + re.sub(" +#.*", "", _CLINIC_STORY) + _CLINIC_AS_BAYES
