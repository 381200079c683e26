"""Every built-in problem's screens, and what escaping does to text."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bayes_engine import diagrams
from bayes_engine.answers import Outcome
from bayes_engine.model.blocks import blocks
from bayes_engine.model.estimates import with_estimates
from bayes_engine.model.narrow_text import block_text
from bayes_engine.teaching.explanations import ways
from bayes_engine.teaching.feedback import Feedback
from bayes_engine.teaching.mistakes import feedback
from bayes_engine.teaching.steps import guided_steps, hint
from bayes_problems import SYLLABUS
from bayesbot.course.questions.cards import Action, Card, Prompt
from bayesbot.course.questions.solutions import solution_for
from bayesbot.discord import commands
from bayesbot.discord.commands.questions import card_screen
from bayesbot.discord.markup import clip, escape, prose
from bayesbot.store.states import Mode
from tests.course.school import bank_cache
from tests.discord.server import assert_within_limits, unescaped
from tests.engine.diagrams.layout import assert_legible

markdown = MarkdownIt("commonmark").enable("strikethrough")


def rendered(text):
    """What an independent Markdown parser makes of it, if that is nothing but text."""
    tokens = markdown.parse(text)
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert {child.type for child in tokens[1].children} == {"text"}
    return "".join(child.content for child in tokens[1].children)


def assert_shown_whole(card, texts):
    message = card_screen(card).message()
    assert_within_limits(message["content"], message["embeds"], message["view"].to_components())
    shown = "\n".join(embed.description for embed in message["embeds"])
    assert all(block_text(block) in unescaped(shown) for text in texts for block in blocks(text))
    assert not re.search(r"(?<!\\):\w+:|^\d+\. ", shown, re.MULTILINE)


@pytest.mark.parametrize("topic", SYLLABUS)
def test_every_message_of_every_built_in_problem_fits_with_its_maths_intact(topic):
    for problem in bank_cache().banks[topic].problems.values():
        for seed in range(200):
            question = problem.draw(seed)
            if len(question.parts) > 1:
                question = with_estimates(
                    question, [Fraction(1 + seed % 98, 100), Fraction(4, 5), Fraction(1, 7)]
                )
            part = question.final
            about = {"question": 2**63, "mode": Mode.PRACTICE, "heading": problem.id, "text": question.text}
            told = sorted((feedback(part, each.id) for each in part.answer.known_mistakes), key=len)[-2:]
            steps = [step.prompt for step in guided_steps(part)]
            fullest = Card(**about, actions=[each for each in Action if each is not Action.CHANGE_VOTE])
            fullest.feedback, fullest.hint = (
                Feedback(Outcome.WRONG, "Not right", tuple(told)),
                hint(question, part),
            )
            options = part.answer.choices
            fullest.prompt = Prompt(
                "answer0", max(steps, key=len, default=""), part.answer.accepted_forms(), options
            )
            fullest.done = tuple((step, "✓ 1,234") for step in steps)
            assert_shown_whole(fullest, [question.text, fullest.hint, fullest.prompt.text, *told, *steps])
            for way in ways(part.update) if part.update else [None]:
                worked = solution_for(question, way)
                solved = Card(**about, worked=worked, actions=[Action.NEXT])
                assert_shown_whole(solved, [question.text, worked.text])
            for picture in diagrams.suitable(part.update) if part.update and seed < 5 else ():
                assert_legible(diagrams.sketch(part.update, picture, solved=True))


@settings(derandomize=True, deadline=None)
@given(st.text("ab19 *_~|`[]()<>#:@\\.", min_size=1).map(str.strip).filter(bool))
def test_escaped_text_is_only_text(text):
    assert rendered(escape(text)) == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("0.1*0.9 + 0.9*0.2", r"0.1\*0.9 + 0.9\*0.2"),
        ("3:100:1", r"3\:100:1"),
        ("5. Then", r"5\. Then"),
        ("- one\n- two", "- one\n- two"),
        ("<@&1> -# x", r"\<@&1> -# x"),
        ("a **rare** one", "a **rare** one"),
        ("x**n + y**2", r"x\*\*n + y\*\*2"),
        ("see https://example.org/a_b_c", "see https://example.org/a_b_c"),
    ],
)
def test_an_authors_text(text, shown):
    assert prose(text) == shown


def test_clipping_counts_as_discord_does():
    assert (clip("😀" * 5, 10), clip("😀" * 6, 10)) == ("😀" * 5, "😀" * 4 + "…")


def test_commands_are_within_discords_limits():
    leaves = [leaf for top in commands.ALL for leaf in getattr(top, "commands", [top])]
    described = [*commands.ALL, *leaves, *(parameter for leaf in leaves for parameter in leaf.parameters)]
    assert all(1 < len(str(each.description)) <= 100 and len(each.name) <= 32 for each in described)
    for top in commands.ALL:
        own = [each for leaf in getattr(top, "commands", [top]) for each in (leaf, *leaf.parameters)]
        assert sum(len(each.name) + len(str(each.description)) for each in own) <= 7000
