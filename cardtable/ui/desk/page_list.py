"""Lists the desk's pages, in the sidebar's order."""

from cardtable.ui.desk.homework_page import HomeworkPage
from cardtable.ui.desk.laptop_page import LaptopPage
from cardtable.ui.desk.lessons_page import LessonsPage
from cardtable.ui.desk.now_page import NowPage
from cardtable.ui.desk.print_page import PrintPage
from cardtable.ui.desk.progress_page import ProgressPage
from cardtable.ui.desk.pupils_page import PupilsPage
from cardtable.ui.desk.room_page import RoomPage
from cardtable.ui.desk.shell import SidebarItem
from cardtable.ui.desk.whiteboard_page import WhiteboardPage
from cardtable.words import msg

PAGES = {
    "now": SidebarItem(msg("Now"), "eye", NowPage),
    "room": SidebarItem(msg("Room"), "laptops", RoomPage),
    "lessons": SidebarItem(msg("Lessons"), "cards", LessonsPage),
    "pupils": SidebarItem(msg("Pupils"), "friend", PupilsPage),
    "homework": SidebarItem(msg("Homework"), "home", HomeworkPage),
    "progress": SidebarItem(msg("Progress"), "chart", ProgressPage),
    "whiteboard": SidebarItem(msg("Whiteboard"), "teach", WhiteboardPage),
    "print": SidebarItem(msg("Print"), "print", PrintPage),
    "laptop": SidebarItem(msg("This laptop"), "laptop", LaptopPage),
}
