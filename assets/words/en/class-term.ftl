class-tab-join = Join
class-tab-collect = Collect
class-tab-discuss = Discuss
class-tab-pupils = Pupils
class-show-names = Show names
class-go-collect = Collect the results
class-retitle = Change title
class-text-too-long = that is more than { $most } characters
class-roll-count = Handed in: { $count }
class-roll-out-of = Handed in: { $count } of { $all }
class-not-yet = not yet
class-in-doubt = who is this?
class-visitor = visitor
class-not-finished = not finished
class-sort-names = Match names ({ $count })
class-undo = Undo
class-of-board = Class: { $name }
class-choose = Choose the class
class-choose-why = With a class list, the board says who is missing, and the lesson goes into that class's term.
class-which = Which class is playing?
class-no-class = No class
class-press-a-name = Press a name to rename, move or remove that result.
class-send-all = Send all
class-send-all-line = Results: { $count }. Send them to another device as one text, or as a file. There, press Add results.
class-damaged-at = A damaged result is here: { $words }
class-who-is = Who is { $name }?
class-began-with = This game began with { $moves }.
class-move-line = This was handed in as { $name }. If it is somebody else's, choose them.
class-could-be = Could be
class-not-in-yet = No result yet
class-in-already = A second try by
class-is-visitor = A visitor
class-rename = Rename
class-remove = Remove
class-result-gone = That result is no longer on the board.
class-removed = The result from { $name } is off the board.
class-now-visitor = { $name } stays on this board, and out of the term.
class-remembered = { $name } is { $now }. Hunch will remember that name.
class-moved = The result from { $name } now stands under { $now }.
class-undone = The result from { $name } is as it was.
class-skill-line = Skill is 100 for best play, 0 for guessing at random, and less for worse than that.
class-skill-so-far = Skill so far: { $skill }.
class-score-and-skill = { $score } Skill: { $skill }.
class-outcome-won = Won { $won }
class-outcome-luck = Won { $won }, { $luck }
class-outcome-stars = Solved { $won }. Stars: { $stars }
class-your-classes = Your classes
class-new = New class
class-list = Class list
class-list-name = Name of the class
class-list-names = Pupils
class-list-line = Paste or type the names, one to a line. They stay on this device.
class-list-headings = name, names, first name, given name, forename, preferred name, last name, surname, family name, full name, pupil, pupils, student, students, pupil name, student name
class-list-count = Pupils: { $count }
class-list-add = Add pupils
class-list-rename = Rename class
class-list-delete = Delete class
class-list-delete-question = Delete { $name }?
class-list-delete-line = Its list and all its boards go for good. Boards: { $boards }. To keep its figures, press Save CSV first.
class-list-remove = Take off the list
class-list-remove-question = Take { $name } off the list?
class-list-remove-line = Their results leave the term, and stay on the boards as a visitor's.
class-list-spellings = Also hands in as: { $names }
class-list-forget = Forget other names
class-list-no-names = there is no name in that
class-list-long-name = { $name } is too long for a name. Give only the names, each on its own line
class-list-too-many = a class holds { $most } pupils, and this would make { $count }
class-name-taken = the name { $name } is taken, so choose another
term-empty = No lessons yet. A board joins this term when its Collect tab names this class.
term-in-doubt = Results that have no pupil yet: { $count }. Press a lesson with a ? to match them.
term-whole-class = Whole class
term-no-result = no result
term-change = Change
term-up = Up from { $from } to { $to }
term-down = Down from { $from } to { $to }
term-too-soon = too soon to tell
term-line = { $name }: { $skills }. Change: { $change }.
term-change-note = One lesson says little. A change sets the later half of { $lessons } or more lessons of one kind against the earlier half, move by move. It shows only if chance is unlikely to explain it.
term-unfinished-note = { $mark } Not finished.
term-hints-note = { $mark } With hints, so not counted.
term-earlier = Earlier
term-later = Later
term-showing = Lessons { $first } to { $last } of { $all }
term-day =
    { $month ->
        [1] { $day } Jan
        [2] { $day } Feb
        [3] { $day } Mar
        [4] { $day } Apr
        [5] { $day } May
        [6] { $day } Jun
        [7] { $day } Jul
        [8] { $day } Aug
        [9] { $day } Sep
        [10] { $day } Oct
        [11] { $day } Nov
       *[12] { $day } Dec
    }
import-class-lists =
    { $lists ->
        [one] a class list
       *[other] { $lists } class lists
    }
set-classic-topic = Classic
set-custom-topic = Numbers: { $fewest }–{ $most }. Guesses: { $guesses }
class-shared-name = To be found at once next time, they can add the first letter of their surname.
term-open-lesson = Choose a lesson
