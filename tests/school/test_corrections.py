from cardtable.school.class_lists.class_list import ImportRow
from tests.school.folders import new_class, teacher_at


def test_a_corrected_name_is_still_matched_after_a_hand_over(laptop, another, tmp_path):
    teacher, id, (ann,) = new_class(laptop, None, pupils=["Ann"])
    teacher.roster_editor.change([ann._replace(given="Nancy")])
    teacher.back_up(id, tmp_path / "backup", hand_over=True).result()
    colleague = teacher_at(another("colleague"))
    colleague.restore(tmp_path / "backup").result()
    plan = colleague.roster_editor.plan_import([ImportRow("Ann", "Annson", "2B")])
    assert (plan.joiners, plan.changes, plan.leavers) == ([], [], [])
    assert [each.given for each in plan.unchanged] == ["Nancy"]
