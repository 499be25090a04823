## Hints

nudge-title = Denk mal nach
nudge-show-move = Zeig
nudge-only-one = Nur noch eine Lösung ist möglich. Siehst du sie?
nudge-try-each = Nur noch { $count } sind übrig. Ist irgendein Trick schneller, als sie der Reihe nach zu probieren?
nudge-codes =
    { $count ->
        [1] Nur dieser Code passt: { $codes }.
       *[other] Diese { $count } Codes passen: { $codes }. Welcher Versuch unterscheidet sie am besten?
    }
nudge =
    { $host ->
        [balloons]
            { $reminder ->
                [1] Du hast nur einen Ballon, und der darf nicht platzen. Welche Zahl kann nicht zu hoch sein?
                [2] Es geht in { $needed } Versuchen. Wenn jetzt ein Ballon platzt, kannst du dann noch rechtzeitig ab { $lowest } hochzählen?
               *[other] { $count } Zahlen sind übrig, und „zu hoch“ kostet einen Ballon. Sollten mehr davon unter deinem Versuch liegen oder darüber?
            }
        [warmer]
            { $has_reminder ->
                [0] Dein erster Versuch bereitet nur den zweiten vor. Von wo aus kann die Mittellinie die { $count } Zahlen gleichmäßig teilen?
               *[other] Die Linie liegt in der Mitte zwischen { $reminder } und deinem Versuch. Kannst du sie so legen, dass kein Stapel mehr als { $most_left } hat?
            }
        [echo]
            { $fewer ->
                [0] Der Versuch nach diesem hilft nur auf einer Seite. Wie teilst du { $count } Zahlen, damit die andere Seite ohne Hilfe auskommt?
               *[other] Unter { $reminder }: noch { $below }. Darüber: noch { $above }. Welche Seite braucht deine Hilfe mehr, und wo teilst du sie?
            }
        [fibber]
            { $fitting ->
                [0] Meine Lüge ist verbraucht, jetzt sage ich die Wahrheit. Wo ist die Mitte der übrigen { $count }?
               *[other]
                    { $needing_a_lie ->
                        [0] Alle { $count } Zahlen sind schwer: Jede übersteht eine Lüge. Meine Antwort macht eine Seite leicht. Wie bleibt die schwere Seite klein?
                       *[other] Schwere Zahlen, die zu allem passen: { $fitting }. Leichte, die eine Lüge brauchen: { $needing_a_lie }. Wo sind sie im Gleichgewicht?
                    }
            }
        [clues]
            { $is_card ->
                [0] Auch eine Karte kostet einen Versuch. Lohnt sie sich bei { $count } Zahlen wirklich noch?
               *[other] Such eine Karte, deren größerer Stapel { $most_left } hat. Können deine anderen Karten beide Stapel teilen?
            }
        [fox] Ich kann in { $count } Löchern sein und wechsle bei jedem Zug die Farbe, wie auf einem Schachbrett. Kannst du eine Farbe in die Ecke treiben?
        [toll] Es geht für { $needed }. Bei welcher Zahl kosten ihr Preis und ihre teurere Seite zusammen nicht mehr?
       *[other] Welcher Zug lässt höchstens { $most_left } übrig?
    }
why-shuts-out = Bin ich nicht dort, komme ich als Nächstes nicht in Loch { $place }. Das ist dann versperrt.
why-waits = Das versperrt mir kein Loch, aber ich muss laufen und bin dann leichter zu fangen.
why-weight = Das verteilt das Gewicht: Was ich auch sage, zu allen Antworten passen dann höchstens { $most_fitting }.
why-balances = Sie kostet { $price }. Danach kosten die Zahlen darunter { $lower } und die darüber { $higher }. Du zahlst also höchstens { $count }.
why-costs-least =
    { $rest ->
        [0] Sie kostet { $price }, und die letzte Zahl ist dann gratis. Du zahlst also höchstens { $count }.
       *[other] Sie kostet { $price }, und der Rest kostet dann { $rest }. Du zahlst also höchstens { $count }.
    }

## The review's title

review-loses-at-once = Das war zu riskant
review-misses-sure-guess = Nur eine war übrig
review-lets-it-escape = So bin ich entwischt
review-changes-nothing = Das war nichts Neues
review-costs-too-much = Das war zu teuer
review-leaves-dear-pile = Der Rest war zu teuer
review-prepares-badly = Von da an wird es schwer
review-leaves-heavy-pile = Ein Stapel wog zu viel
review-leaves-big-pile = Ein Stapel war zu groß
review-leaves-too-many = Es blieben zu viele übrig
review-leaves-hard-pile = Ein Stapel war zu schwer
review-leaves-hard-half = Gleich groß, aber nicht gleich leicht

## The review's explanation

review-cost-a-star =
    { $turn ->
        [1] Dein erster Versuch hat einen Stern gekostet.
        [2] Dein zweiter Versuch hat einen Stern gekostet.
        [3] Dein dritter Versuch hat einen Stern gekostet.
       *[other] Dein { $turn }. Versuch hat einen Stern gekostet.
    }
review-lost =
    { $turn ->
        [1] Mit dem ersten Versuch war das Rätsel verloren.
        [2] Mit dem zweiten Versuch war das Rätsel verloren.
        [3] Mit dem dritten Versuch war das Rätsel verloren.
       *[other] Mit dem { $turn }. Versuch war das Rätsel verloren.
    }
review-hardest = Ich wähle immer den schwersten Stapel und sagte darum „{ $answer }“.
review-only-pile = Übrig blieb nur ein Stapel.
review-ran = Danach konnte ich in { $count } Löchern sein. Sie sind der Stapel.
review-guesses-short = Dieser Stapel braucht { $needs }, und du hattest noch { $had }.
review-coins-short = Du hast { $price } bezahlt, und der Stapel kostet noch { $needs }. Du hattest aber nur { $had }.
review-even-the-best = Selbst der beste Zug dort, { $next }, kann { $most_left } übrig lassen.
review-check-first = Schau vor jedem Versuch, was noch möglich ist.
review-advice =
    { $host ->
        [balloons]
            { $case ->
                [lost] Mit einem Ballon ist nur die kleinste übrige Zahl sicher.
                [high] Der Sprung war zu weit. Platzt ein Ballon, geht es langsamer, und mit dem letzten nur einzeln.
               *[other] Der Sprung war zu kurz, darüber blieb zu viel. Spring so weit, wie du nach einem Platzer noch hochzählen kannst.
            }
        [warmer] Die Linie in der Mitte zwischen zwei Versuchen teilt die Stapel. Jeder Versuch bestimmt also auch, wo die nächste Linie liegen kann.
        [echo] Du rätst wieder, bevor du die Antwort hörst, und das hilft nur einer Seite. Mach also eine Seite klein und rate in der großen.
        [fibber] Eine volle Kachel passt zu allen Antworten und übersteht noch eine Lüge. Eine hohle nicht. Die vollen wiegen also mehr.
        [digits] Ein guter Versuch sortiert die Codes in viele kleine Stapel, auch wenn er nicht stimmen kann.
        [clues] Ein Stapel ist nur leicht, wenn er klein ist oder deine übrigen Karten ihn teilen können.
        [fox] In die hellen Löcher kann ich als Nächstes laufen. Such dort, wo du mir ein Loch versperrst, und lass mich nicht zurück.
        [toll] Zähle den Preis einer Zahl und die Kosten ihrer teureren Seite zusammen. Die beste Zahl hat die kleinste Summe.
       *[other] Mach deinen schwersten Stapel so leicht wie möglich.
    }
review-idea = Die Idee

## The review's panels

review-you-guessed = Dein Versuch
review-you-asked = Deine Frage
review-better = Besser war
review-pile = { $answer }: noch { $count }.
review-pile-lost = Sofort verloren
review-needs = Braucht { $amount }
review-costs = Kostet { $price } + { $needs } = { $total }
review-too-many = { $cost }: { $excess } zu viel
review-other-piles = Die anderen { $piles } Stapel haben je höchstens { $most } und brauchen höchstens { $needs }.
review-then = Der beste Zug danach ist { $next }:
review-just-as-good = Genauso gut: { $moves }.
review-enough = Jeder Stapel davon ist rechtzeitig zu schaffen.
review-last-guess = Die runde Kachel ist der letzte Versuch. Von ihm hängt die nächste Antwort ab.

## Practice at the review's hard pile

hard-pile-begin =
    { $piles ->
        [2] Hälfte spielen
       *[other] Stapel spielen
    }
hard-pile-title = Nur zur Übung
hard-pile-challenge =
    { $had ->
        [0] Schau, was dieser Stapel braucht.
       *[other] Für diesen Stapel: { $amount }. Reicht das?
    }
hard-pile-found = Gebraucht: { $amount }.
hard-pile-not-found = Dieser Stapel war stärker.
hard-pile-lesson = Selbst bestes Spiel braucht hier { $needs }, und du hattest { $had }. Ändern musst du also den Zug davor.
