export-rename = Choose another name
export-question = Replace that file?
export-taken = { $file } already holds a save. That one would be kept beside the new one.
export-title = Export the save
export-line = Where should the file go?
import-title = Import the save
import-line = A file of one player adds them. A file of everybody asks before it replaces anybody.
file = File
exported = Exported
export-whose = Whose games go in the file?
export-mine = Mine
export-everybody = Everybody's
export-mine-line = Mine: only { $name }.
export-everybody-line = Everybody's: all on this device ({ $names }).
export-holds = In the file: { $names }.
export-holds-nobody = The file holds no games, as nothing has been played yet.
export-holds-secrets = It also holds emails and scrambled passwords, so keep it private.
export-kept-old = The save that was in that file is now in { $file }.

imported = Imported
imported-line = Whatever it replaced is kept aside.
import-added = { $name } is now on this device.
import-renamed = There was a { $from } here already, so the new one is called { $to }.
import-already-here = { $name } is here already, with the same games.
import-sign-in = To play as { $name }, sign in with the password.

import-boards =
    { $boards ->
        [one] a class board
       *[other] { $boards } class boards
    }
import-class-games =
    { $results ->
        [one] a class game
       *[other] { $results } class games
    }
import-more-names = { $names } and { $more } more
import-coming = These players come: { $names }.
import-nobody = Nobody comes, as that save is empty.
replace = Replace
import-question = Replace the players here?
import-going = These players go: { $names }.
import-undo = Stats can bring the old ones back. Your settings stay.
replaced-save =
    { $matches ->
        [one] { $number }. { $names }: { $matches } match
       *[other] { $number }. { $names }: { $matches } matches
    }
bring-back = Earlier saves
bring-back-line = Hunch kept these after an import, an update or some damage. Choose one to bring it back, or to delete it.
earlier-delete = Delete this earlier save
earlier-delete-question = Delete this earlier save?
earlier-delete-line = It would be gone for good. The save that you use now stays.
earlier-damaged = It is damaged, so Hunch cannot bring it back.
earlier-deleted = Deleted

download-save = Save
download-title = Save the file
download-taken = There is already a file called { $file }.
download-saved = Saved
