import re
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bayes_engine.diagrams import alt_text, draw, sketch, suitable
from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Polygon, Rectangle, Stamps, Symbol
from bayes_engine.diagrams.drawing.painting import paint
from bayes_engine.model.bayes import Ask
from bayes_engine.model.question import Picture
from tests.engine.diagrams.layout import assert_legible, texts
from tests.engine.diagrams.samples import SIGNS, UPDATES, random_update, screening, sign, update_of
from tests.engine.stories import NUMBER_ASKS

TREE, BOX, ICONS, LADDER = Picture.TREE, Picture.BOX, Picture.ICONS, Picture.LADDER
OF_ANY_UPDATE = [picture for picture in Picture if picture not in (Picture.PAYOFFS, Picture.NETWORK)]
NUMBER = re.compile(r"\d+(?:[.,/]\d+)*%?")


def written(update, picture, *, solved):
    return " ".join(texts(sketch(update, picture, solved=solved)))


def shaded(update):
    """The box's shaded areas from the left, without the key's swatches below them."""
    shapes = sketch(update, BOX, solved=False).shapes
    fills = (style.ORANGE_FILL, style.BLUE_FILL)
    areas = [shape.area for shape in shapes if isinstance(shape, Rectangle) and shape.fill in fills]
    return sorted(area for area in areas if area.bottom == pytest.approx(areas[0].bottom))


def icons(update):
    stamps = [shape for shape in sketch(update, ICONS, solved=False).shapes if isinstance(shape, Stamps)]
    return {(each.symbol, each.hollow): len(each.points) for each in stamps[: len(stamps) // 2]}


def test_importing_does_not_load_pillow():
    code = "import sys, bayes_engine.diagrams.charts; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("picture", OF_ANY_UPDATE)
@pytest.mark.parametrize("name", UPDATES)
def test_samples_are_legible_opaque_pngs(name, picture):
    for solved in (True, False):
        assert_legible(sketch(UPDATES[name], picture, solved=solved))
    image = Image.open(BytesIO(draw(UPDATES[name], picture, solved=True)))
    assert (image.format, image.mode, image.has_transparency_data) == ("PNG", "P", False)
    assert image.convert("RGB").getpixel((0, 0)) == (255, 255, 255)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.integers(0, 10**6).map(random_update), st.booleans())
def test_any_update_is_legible_and_described(update, solved):
    assert suitable(update)
    for picture in OF_ANY_UPDATE:
        assert_legible(sketch(update, picture, solved=solved))
        assert 20 < len(alt_text(update, picture, solved=solved)) <= 1024


@pytest.mark.parametrize("picture", OF_ANY_UPDATE)
def test_painted_text_stays_inside_its_labels(picture):
    canvas = sketch(UPDATES["five"], picture, solved=True)
    canvas.shapes.clear()
    image = Image.open(BytesIO(paint(canvas))).convert("L")
    for label in canvas.labels:
        left, top, right, bottom = map(round, label.area)
        assert image.crop((left, top, right, bottom)).getextrema()[0] < 140, label
    for label in canvas.labels:
        left, top, right, bottom = map(round, label.area)
        image.paste(255, (left - 2, top - 1, right + 2, bottom + 1))
    inside_edge = image.crop((8, 8, image.width - 8, image.height - 8))
    assert inside_edge.getextrema() == (255, 255)


def test_a_picture_has_an_edge_on_a_white_background():
    image = Image.open(BytesIO(draw(UPDATES["screening"], Picture.TREE, solved=True))).convert("L")
    right, bottom = image.width - 1, image.height - 1
    sides = [(0, bottom // 2), (right, bottom // 2), (right // 2, 0), (right // 2, bottom)]
    assert all(image.getpixel(each) < 210 for each in sides)


@pytest.mark.parametrize(
    ("update", "expected"),
    [
        (screening(), (TREE, BOX, ICONS, LADDER)),
        (screening(ask=Ask.EVIDENCE), (TREE, BOX, ICONS)),
        (screening(ask=Ask.ODDS), (LADDER, TREE, BOX, ICONS)),
        (screening(ratios_only=True), (LADDER,)),
        (SIGNS, (LADDER, TREE, BOX, ICONS)),
        (UPDATES["rare"], (TREE, BOX, LADDER)),
        (UPDATES["nine"], (TREE, BOX, LADDER)),
        (UPDATES["repeated often"], (LADDER, BOX)),
    ],
)
def test_only_pictures_that_suit_are_offered(update, expected):
    assert suitable(update) == expected


# Of 1,000 people, 160 are ill and positive and 240 are well and positive.
@pytest.mark.parametrize("picture", OF_ANY_UPDATE)
@pytest.mark.parametrize(
    ("ask", "seen", "answer"),
    [
        (Ask.POSTERIOR, True, "40%"),
        (Ask.POSTERIOR, False, "6.67%"),
        (Ask.ODDS, True, "2 : 3"),
        (Ask.ODDS, False, "1 : 14"),
        (Ask.LIKELIHOOD_RATIO, True, "2.67"),
        (Ask.LIKELIHOOD_RATIO, False, "0.286"),
        (Ask.EVIDENCE, True, "40%"),
        (Ask.EVIDENCE, False, "60%"),
        (Ask.JOINT, True, "16%"),
    ],
)
def test_only_a_solved_picture_gives_the_answer(picture, ask, seen, answer):
    update = screening("0.2", "0.8", "0.3", seen=seen, ask=ask, population=1000)
    assert answer in texts(sketch(update, picture, solved=True))
    assert alt_text(update, picture, solved=True).endswith(f" {answer}.")
    for text in (written(update, picture, solved=False), alt_text(update, picture, solved=False)):
        assert answer not in text
        assert not {"400", "600"} & set(NUMBER.findall(text))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 10**6).map(random_update), st.sampled_from([TREE, BOX, ICONS]))
def test_an_unsolved_picture_is_the_same_whatever_is_asked(update, picture):
    assert len({written(replace(update, ask=ask), picture, solved=False) for ask in NUMBER_ASKS}) == 1


def test_an_unsolved_ladder_has_no_arrows_and_hides_a_ratio_that_is_asked_for():
    update = screening("0.5", "0.9", "0.2", ratios_only=True, ask=Ask.LIKELIHOOD_RATIO)
    assert not any(isinstance(shape, Polygon) for shape in sketch(update, LADDER, solved=False).shapes)
    assert "4.5" not in written(update, LADDER, solved=False) + alt_text(update, LADDER, solved=False)


@pytest.mark.parametrize(
    ("update", "picture", "numbers"),
    [
        (screening(), TREE, "100,000 800 720 80 99,200 6,944 92,256"),
        (screening(population=1000), TREE, "1,000 8 7.2 0.8 992 69.44 922.56"),
        (screening("1/3", "1/2", "1/4", population=100), TREE, "100 100/3 50/3 200/3 50"),
        (screening("0.123456", "0.987654", "0.07"), BOX, "12.3456% 87.6544% 98.7654% 7%"),
        (UPDATES["thirds"], BOX, "1/4 3/4 2/3 1/3"),
        (SIGNS, BOX, "10% 90% 2.94% 0.931%"),
        (screening("0.5", "0.9", "0.7", times=20), BOX, "50% 90% 70% 20"),
        (UPDATES["small"], ICONS, "100 15 20 5 60"),
    ],
)
def test_an_unsolved_picture_and_its_alt_text_give_exact_numbers(update, picture, numbers):
    for text in (written(update, picture, solved=False), alt_text(update, picture, solved=False)):
        assert set(numbers.split()) <= set(NUMBER.findall(text))


def test_alt_text_shortens_names_before_it_drops_numbers():
    priors = {f"{'a very long name ' * 20}{n}": Fraction(n, 45) for n in range(1, 10)}
    update = update_of(priors, sign("seen " * 50, *["0.5"] * 9), population=9090)
    text = alt_text(update, TREE, solved=False)
    assert len(text) <= 1024
    assert {f"{n * each:,}" for n in range(1, 10) for each in (101, 202)} <= set(NUMBER.findall(text))


def test_the_box_is_to_scale():
    ill, well = shaded(screening("0.2", "0.75", "0.25"))
    assert (well.width / ill.width, ill.height / well.height) == pytest.approx((4, 3))
    assert "scale" not in written(UPDATES["small"], BOX, solved=True)


def test_the_box_keeps_slivers_visible_and_says_so():
    areas = shaded(UPDATES["rare"])
    assert len(areas) == 2
    assert all(min(area.width, area.height) >= 3.99 for area in areas)
    assert "Not to scale" in written(UPDATES["rare"], BOX, solved=True)


def test_the_box_magnifies_low_heights_alike_and_says_so():
    ill, well = shaded(screening("0.5", "0.004", "0.001"))
    assert ill.height / well.height == pytest.approx(4)
    assert "magnified 100 times" in written(screening("0.5", "0.004", "0.001"), BOX, solved=False)


@pytest.mark.parametrize(
    ("update", "line"),
    [
        (UPDATES["thirds"], "1/4 × 1/3 = 1/12"),
        (UPDATES["small"], "20% × 75% = 15%"),
        (screening("0.123", "0.456"), "12.3% × 45.6% ≈ 5.61%"),
    ],
)
def test_the_box_multiplies_like_with_like_and_marks_rounding(update, line):
    assert line in texts(sketch(update, BOX, solved=True))


@pytest.mark.parametrize(
    ("solved", "shading", "rest"), [(False, "positive", "negative"), (True, "negative", "positive")]
)
def test_a_question_shades_the_sign_and_its_solution_shades_the_absence(solved, shading, rest):
    text = written(screening(seen=False), BOX, solved=solved)
    assert f"chances of “{shading}”, and the rest is “{rest}”" in text


def test_a_likelihood_of_zero_shades_nothing():
    assert len(shaded(UPDATES["zero"])) == 1


def test_icons_can_be_counted_and_differ_in_more_than_colour():
    assert icons(UPDATES["small"]) == {
        (Symbol.CIRCLE, False): 15,
        (Symbol.SQUARE, False): 20,
        (Symbol.CIRCLE, True): 5,
        (Symbol.SQUARE, True): 60,
    }


def test_a_rare_group_keeps_an_icon_and_the_picture_says_so():
    assert min(icons(UPDATES["rare"]).values()) == 1
    assert sum(icons(UPDATES["rare"]).values()) == 1000
    assert "Not to scale" in written(UPDATES["rare"], ICONS, solved=False)


def test_the_ladder_moves_by_the_logarithm_of_each_ratio():
    ratios = [sign("twice", "0.4", "0.2"), sign("eightfold", "0.8", "0.1"), sign("quarter", "0.1", "0.4")]
    canvas = sketch(update_of({"yes": "0.1", "no": "0.9"}, *ratios), LADDER, solved=True)
    start = next(shape.points[0][0] for shape in canvas.shapes if isinstance(shape, Stamps))
    tips = [shape.points[0][0] - start for shape in canvas.shapes if isinstance(shape, Polygon)]
    assert [tip / tips[0] for tip in tips] == pytest.approx([1, 4, 2])
    assert {"× 2 gives 2 : 9", "× 8 gives 16 : 9", "× 0.25 gives 4 : 9"} <= set(texts(canvas))


@pytest.mark.parametrize("name", ["conclusive", "ruled out"])
def test_the_ladder_says_that_certainty_is_off_the_scale(name):
    assert "Not to scale" in written(UPDATES[name], LADDER, solved=True)


@pytest.mark.parametrize("picture", OF_ANY_UPDATE)
def test_names_that_the_font_lacks_become_letters_explained_in_alt_text(picture):
    assert re.search(r"\bA\b", written(UPDATES["scripts"], picture, solved=True))
    assert "A (病気)" in alt_text(UPDATES["scripts"], picture, solved=True)


@pytest.mark.parametrize(
    ("names", "drawn"),
    [
        (("Zoe\u0308", "Đặng\nThị"), ("Zoë", "Đặng Thị")),
        (("☔ rain", "dry"), ("rain", "dry")),
        (("🔴 urn", "🔵 urn"), ("A: urn", "B: urn")),
        (("B", "病気"), ("A: B", "B")),
    ],
)
def test_names_are_drawn_as_nearly_as_possible_and_never_alike(names, drawn):
    update = update_of(dict.fromkeys(names, "0.5"), sign("wet", "0.9", "0.2"))
    assert set(drawn) <= set(texts(sketch(update, TREE, solved=False)))
