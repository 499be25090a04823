## The language itself

# In the language itself, as Settings lists it.
language-name = English

## Numbers

# Between groups of three digits. Never a full stop, as 1.000 could not be typed back: a language
# that groups with one uses a no-break space, { "\u00A0" }.
number-group-mark = ,
# The smallest number that has groups, where it stands by itself: 1000 or 10000.
number-grouped-from = 1000
number-decimal-mark = .
percent = { $number }%

## Dates

# $month and $day have two digits.
date-in-digits = { $year }-{ $month }-{ $day }
date-in-words =
    { $month ->
        [1] { $day } January { $year }
        [2] { $day } February { $year }
        [3] { $day } March { $year }
        [4] { $day } April { $year }
        [5] { $day } May { $year }
        [6] { $day } June { $year }
        [7] { $day } July { $year }
        [8] { $day } August { $year }
        [9] { $day } September { $year }
        [10] { $day } October { $year }
        [11] { $day } November { $year }
       *[12] { $day } December { $year }
    }
# The heading of a calendar.
month-in-words =
    { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[12] December { $year }
    }
# One or two letters. Monday is 1.
weekday-initial =
    { $number ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }

## Typed answers

# What can be typed for each answer, in small letters, with a comma and a space between them. The
# terminal names the first. The first single letter is the answer's key, which its button shows.
# The English ones always work too, so leave them out, and give none of them another meaning.
typed-words =
    { $word ->
        [yes] yes, y
        [no] no, n
        [cancel] cancel
        [high] high, h
        [low] low, l
        [correct] correct, c
        [undo] undo, u
        [last] last
        [earlier] earlier
        [nudge] nudge
        [hint] hint
        [restart] restart
        [map] map
        [next] next
        [today] today
        [ask] ask
        [explain] explain
        [review] review
        [easy] easy
        [medium] medium
        [perfect] perfect
        [human] human
        [hand-in] hand in
        [anyway] anyway
       *[other] { $word }
    }

## The system's errors

# A clause. $text is the system's own English. A translation adds its own words for the kinds
# [NotFound], [PermissionDenied], [IsADirectory] and [StorageFull].
system-error =
    { $kind ->
       *[other] { $text }
    }
