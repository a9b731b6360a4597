"""What the explainer says in particular cases."""

from tests.helpers.boards import REFUSALS, refusal, setup, why
from tutor.explainer.wording.status import last_action
from tutor.language.catalogue import english


def statuses(explanation):
    return {step["id"]: step["status"] for step in explanation.to_dict()["steps"]}


def test_a_pin_stops_the_routine_at_step_five():
    pin = refusal("one-hive")
    assert list(statuses(pin).items()) == [
        *((step, "passed") for step in ("turn", "ignore-destination", "select", "lift", "trace")),
        ("count-groups", "failed"),
        ("movement", "not-reached"),
        ("gates", "not-reached"),
    ]
    assert pin.to_dict()["groups"] == [["wS1", "wQ", "wB1"], ["bA1", "bG1", "bQ"]]


def test_if_it_were_free_goes_on_but_keeps_the_verdict():
    fine = why("  X|wQ  wA1 bQ", "wA1 x", if_free=True)
    assert (fine.rule, statuses(fine)["count-groups"], statuses(fine)["gates"]) == ("one-hive", "failed", "passed")
    assert "The pin aside, nothing else stops" in english(fine.summary)
    assert "something else stops it" in english(why("wQ  wA1 bQ", "wA1 on bQ", if_free=True).summary)


def test_a_placement_skips_the_five_steps_and_says_why():
    placing = why("X   wQ  bQ", "wA1 x")
    assert list(statuses(placing).values()) == ["passed", *["skipped"] * 5, "passed"]
    assert placing.steps[-1].id == "placement"
    assert "cannot split the hive" in english(placing.steps[1].text)


def test_groups_list_buried_pieces():
    assert why("wB1 wA1 bQ", "wA1", stacks="wB1 on wQ").to_dict()["groups"] == [["wQ", "wB1"], ["bQ"]]


def test_gates_name_their_posts():
    assert refusal("gate").to_dict()["gates"] == [["bG1", "wG1"]]
    assert refusal("lost-contact").to_dict()["gates"] == []


def test_a_mosquito_shows_each_way_and_the_furthest_decides():
    explanation = why("        wQ  wG1|  wA1 wG2 X|wM  bG2 bQ  bG1", "wM x")
    assert explanation.rule == "gate"
    assert [english(part.text).split(":")[0] for part in explanation.steps[-2].parts] == [
        "Copying an Ant",
        "Copying a Grasshopper",
    ]


def test_a_tie_goes_to_the_pieces_own_movement():
    explanation = why("  wG1         X|wQ  wP  bS1 bQ", "wG1 x")
    assert [finding.rule for finding in explanation.findings] == ["grasshopper-jump", "relocate-reach"]
    assert explanation.rule == "grasshopper-jump"


def test_a_miscounted_spider_is_told_its_count():
    assert "in 2 slides, not 3" in english(refusal("spider-three-steps").summary)


def test_a_refused_pass_shows_one_thing_to_do():
    assert len(refusal("pass-not-allowed").fixes) == 1


def test_a_piece_alone_lists_its_landings():
    assert why("wQ  wS1 bS1 bQ", "wQ").to_dict()["landings"] == ["wQ \\wS1", "wQ /wS1"]


def test_the_last_move_names_who_relocated():
    diagram = REFUSALS["relocate-just-moved"][0]
    assert english(last_action(setup(diagram, moves="bA1 wQ/").game)) == "White's Pillbug relocated Black's Ant 1"
    assert english(last_action(setup(diagram, moves="wQ /wP").game)) == "White's Queen moved or was relocated"
    assert english(last_action(setup("wQ  wS1 bQ", moves="wQ /wS1").game)) == "White's Queen moved"


def test_a_pinned_pillbug_is_said_to_keep_its_power():
    assert "can still relocate Black's Ant 1 or White's Queen" in english(
        why(REFUSALS["relocate-just-moved"][0], "wP").advice
    )


def test_the_nearest_landings_do_not_pass_for_all_of_them():
    assert "can go to 11 hexes. The nearest:" in english(refusal("occupied").advice)
    assert "can go only" in english(refusal("one-step").advice)
