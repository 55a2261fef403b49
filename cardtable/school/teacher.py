"""Does the work of the teacher's desk, with no screens. Call it on the window's thread.

A method that touches a file outside the laptop returns a Future, whose result may be a Problem
raised. The folder worker's `on_news` is called when one is done, and when anything arrives.
"""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from cardtable.coach.facts import Fact
from cardtable.school import restoring
from cardtable.school.class_messages import Pause, Plan
from cardtable.school.classes import Role
from cardtable.school.dates import ALWAYS, Period
from cardtable.school.laptop import Laptop
from cardtable.school.laptop_statuses import HeardStatus
from cardtable.school.lesson_files import dropped_lessons
from cardtable.school.lesson_library import GivenLesson, LessonLibrary, new_giving
from cardtable.school.lessons import Lesson, lesson_for
from cardtable.school.planned_lessons import PlannedLessons
from cardtable.school.pupils import EASIER, Pupil
from cardtable.school.reports import answer_queries
from cardtable.school.reports.answer_queries import Miss
from cardtable.school.reports.homework_marks import HomeworkDone, homework_done
from cardtable.school.reports.skill_groups import versions_for
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.storage.files import write_atomically
from cardtable.school.storage.lessons import LessonStore
from cardtable.school.sync import backups, desks, folder_sync, homework, joining
from cardtable.school.sync.folder import FolderState
from cardtable.school.sync.folder_worker import FolderWorker
from cardtable.school.sync.result_folder import CollectedResults, OnProgress
from cardtable.words import Msg, Problem, msg


class HandedIn(NamedTuple):
    pupils: list[Pupil]
    # One for each file that could not be taken.
    faults: list[Msg]


class Teacher:
    def __init__(self, laptop: Laptop, folder_worker: FolderWorker) -> None:
        self._laptop, self.folder_worker = laptop, folder_worker
        # Classes and pupils: lists, imports, changes, merging, and "Who is this?".
        self.roster_editor = RosterEditor(laptop, folder_worker.wake)
        # Named lessons, and those that each class has been given.
        self.library = LessonLibrary(laptop.database)
        self.planned = PlannedLessons(laptop)

    # The class folder.

    def use_folder(self, folder: Path | None, class_id: str = "") -> None:
        """Make what is at this path the class's own folder. With no class, that of them all."""
        self._laptop.change_school_settings(class_folder=str(folder or ""))
        for group in self.roster_editor.classes():
            if class_id in ("", group.id) and group.role != Role.HEARD:
                self._laptop.classes.change(group.id, wants_folder=bool(self._laptop.class_folder))
        self.folder_worker.wake()

    def folder_state(self, class_id: str = "") -> FolderState:
        """Ask again every few seconds: a folder that has hung sends no news."""
        state = self.folder_worker.state_for(class_id) if class_id else self.folder_worker.state
        group = self._laptop.classes.find(class_id)
        is_new = group and not group.folder and self.folder_worker.state is FolderState.FINE
        return FolderState.NOT_YET if is_new and state is FolderState.ANOTHERS else state

    def collect(self, folder: Path, on_progress: OnProgress) -> Future[CollectedResults]:
        """From any other folder. The class folder's results arrive by themselves."""
        return self.folder_worker.run_task(
            lambda: folder_sync.collect(self._laptop, folder, on_progress)
        )

    # Lessons.

    def hand_out(self, class_id: str, lesson: Lesson, only: Sequence[str] = ()) -> Lesson:
        """For everybody it replaces all that is on. For `only` these pupils, the rest play on."""
        laptop, group = self._laptop, self.roster_editor.claim(class_id)
        self.decline_offer(lesson)
        lesson = evolve(lesson, class_name=group.name, only=tuple(only), homework=False, sealed=())
        given = self.library.give(self.with_versions(class_id, lesson), class_id)
        others = [
            evolve(each, only=tuple(id for id in each.only if id not in only))
            for each in self.lessons_on(class_id)
            if only and not (each.only and set(each.only) <= set(only))
        ]
        if laptop.class_folder and group.folder != str(laptop.class_folder):
            laptop.classes.change(class_id, wants_folder=True)
        self._set_plan(Plan(class_id, (*others, given)), ends_pause=not only)
        return given

    def with_versions(self, class_id: str, lesson: Lesson) -> Lesson:
        """Gives each pupil the version that goes with their group in the lesson's skill."""
        pupils = [
            e for e in self.roster_editor.pupils(class_id) if e.id in lesson.only or not lesson.only
        ]
        found = versions_for(self._laptop.database, pupils, lesson.skill) if lesson.skill else {}
        return evolve(lesson, versions=found, sealed_groups="")

    def version_now(self, pupil: Pupil) -> str:
        """The pupil's version of the lesson that they have."""
        lesson = lesson_for({pupil.id}, self.lessons_on(pupil.class_id))
        return lesson.version_of(pupil) if lesson else pupil.version

    def make_easier(self, class_id: str, pupils: Sequence[Pupil]) -> None:
        """It lasts for the lesson, if that has a skill. Otherwise it becomes their own setting."""
        self.roster_editor.claim(class_id)
        plan, others = self._laptop.class_state.get(Plan, class_id), list[Pupil]()
        lessons = list(self._laptop.class_state.lessons(class_id))
        for pupil in pupils:
            if (own := lesson_for({pupil.id}, lessons)) and own.skill:
                eased = evolve(own, versions={**own.versions, pupil.id: EASIER})
                lessons[lessons.index(own)] = eased
            else:
                others.append(pupil._replace(version=EASIER))
        if len(others) < len(pupils):
            self._set_plan(plan._replace(lessons=tuple(lessons)), ends_pause=False)
        if others:
            self.roster_editor.change(others)

    def lessons_on(self, class_id: str) -> tuple[Lesson, ...]:
        return self._laptop.current_class.lessons_of(class_id)

    def end_lesson(self, class_id: str, lesson_id: str = "") -> None:
        """With no id, all that are on."""
        self.roster_editor.claim(class_id)
        plan = self._laptop.class_state.get(Plan, class_id)
        left = tuple(each for each in plan.lessons if lesson_id not in ("", each.id))
        self._set_plan(plan._replace(lessons=left), ends_pause=not left)

    def lesson_file(self, class_id: str, lesson: Lesson) -> bytes:
        """For laptops with no class folder. Their results go beside it."""
        group = self.roster_editor.claim(class_id)
        lesson = self.with_versions(class_id, evolve(lesson, class_name=group.name))
        given = self.library.give(lesson, class_id)
        return joining.with_sealed_roster(self._laptop, given).to_json().encode()

    def lesson_offers(self, class_id: str) -> list[Lesson]:
        """Lists the lesson files in the class folder that are for this class, or for any."""
        found, seen = (
            dropped_lessons(self._laptop.database),
            self._laptop.school_settings.offers_seen,
        )
        on = {each.mark for each in self.lessons_on(class_id)}
        offers = [id for id in (class_id, "") if id in found and found[id].mark != seen.get(id)]
        return [found[id] for id in offers if found[id].mark not in on]

    def decline_offer(self, lesson: Lesson) -> None:
        found = dropped_lessons(self._laptop.database)
        if marks := {id: each.mark for id, each in found.items() if each.mark == lesson.mark}:
            self._laptop.change_school_settings(
                offers_seen={**self._laptop.school_settings.offers_seen, **marks}
            )

    def _set_plan(self, plan: Plan, *, ends_pause: bool) -> None:
        """A change for a few pupils must not set the whole class going while the teacher talks."""
        laptop = self._laptop
        with laptop.database.transaction():
            laptop.class_state.issue(plan)
            LessonStore(laptop.database).end_dropped(plan.class_id)
            if ends_pause and self.is_paused(plan.class_id):
                laptop.class_state.issue(Pause(plan.class_id))
        laptop.choose_class(plan.class_id)
        self.folder_worker.wake()

    # Now.

    def now(self, class_id: str) -> list[HeardStatus]:
        return self._laptop.statuses.of_class(class_id)

    def outdated_laptops(self, class_id: str) -> list[str]:
        """Names the class's laptops that are still on Cardtable 0.2."""
        statuses = [each.status for each in self.now(class_id)]
        old = {each.name for each in statuses if each.needs == "upgrade"}
        return sorted(old - {each.name for each in statuses if each.needs != "upgrade"})

    def unjoined_laptops(self, class_id: str) -> list[str]:
        """Names those that have been upgraded, and still need the class's pictures."""
        return sorted({e.status.name for e in self.now(class_id) if e.status.needs == "pictures"})

    def pause_all(self, class_id: str, paused: bool = True) -> None:
        self.roster_editor.claim(class_id)
        self._laptop.class_state.issue(Pause(class_id, paused))
        self.folder_worker.wake()

    def is_paused(self, class_id: str) -> bool:
        return self._laptop.class_state.get(Pause, class_id).paused

    # Progress.

    def misses(self, pupils: Iterable[str], of: Fact | str, period: Period = ALWAYS) -> list[Miss]:
        """Who missed a fact or a skill, and what they said."""
        return answer_queries.misses(self._laptop.database, pupils, of, period)

    # Homework.

    def set_homework(
        self, class_id: str, lesson: Lesson, folder: Path, only: Sequence[str] = ()
    ) -> Future[Path]:
        """Writes the one file for all the families into `folder`."""
        group = self.roster_editor.claim(class_id)
        pupils = [
            each for each in self.roster_editor.pupils(class_id) if each.id in only or not only
        ]
        ids = tuple(each.id for each in pupils)
        lesson = evolve(lesson, class_name=group.name, homework=True, only=ids, sealed=())

        def write() -> Path:
            given = new_giving(self.with_versions(class_id, lesson), class_id)
            path = homework.write_file(given, folder)
            self.library.note_given(given)
            return path

        return self.folder_worker.run_task(write)

    def homework(self, class_id: str) -> list[GivenLesson]:
        gone, given = self._laptop.pupils.gone(), self.library.given(class_id)
        return [GivenLesson(each.after_merges(gone), at) for each, at in given if each.homework]

    def handed_in(self, lesson: Lesson) -> dict[Pupil, HomeworkDone]:
        """Everybody who was set this homework, and what has come of their work.

        A leaver is not waited for, but counts if they did any.
        """
        laptop, gone = self._laptop, self._laptop.pupils.gone()
        ids = lesson.after_merges(gone).only
        pupils = (each for each in laptop.pupils.everyone() if each.id in ids)
        done = {each: homework_done(laptop.results, each.id, lesson) for each in pupils}
        return {p: e for p, e in done.items() if e.games or e.answers or not p.archived}

    def take_homework(self, paths: Iterable[Path]) -> Future[HandedIn]:
        def take() -> HandedIn:
            taken = HandedIn([], [])
            for path in paths:
                try:
                    taken.pupils.extend(homework.hand_in(self._laptop, path))
                except Problem as problem:
                    taken.faults.append(problem.message)
            return taken

        return self.folder_worker.run_task(take)

    # Backups.

    def back_up(self, class_id: str, path: Path, *, hand_over: bool = False) -> Future[None]:
        """With `hand_over`, this laptop then follows the desk that restores the file."""
        folders = self._laptop.class_folder, *(each.folder for each in self._laptop.classes.all())
        if any(folder and path.is_relative_to(folder) for folder in folders):
            raise Problem(
                msg("Pupils can open the class folder, so save the backup somewhere else.")
            )
        self.roster_editor.claim(class_id)

        def write() -> None:
            write_atomically(path, backups.backup(self._laptop, class_id))
            if hand_over:
                desks.stand_down(self._laptop, class_id)

        return self.folder_worker.run_task(write)

    def restore(self, path: Path, bring_back: Sequence[str] = ()) -> Future[restoring.Restored]:
        """Of the pupils who have been deleted since, only those in `bring_back` return."""
        return self.folder_worker.run_task(
            lambda: restoring.restore(self._laptop, path, bring_back)
        )

    # Two desks.

    def other_desks(self, class_id: str) -> list[str]:
        """Names the other laptops that say that they are this class's desk."""
        return desks.other_desks(self._laptop, class_id)

    def choose_desk(self, class_id: str, this_one: bool) -> None:
        """The desk that is not chosen becomes one of the class's laptops."""
        self.roster_editor.claim(class_id)
        desks.choose_desk(self._laptop, class_id, this_one)
        self.folder_worker.wake()
