export-rename = Choose another name
export-question = Replace that file?
export-taken = { $file } already holds a save.
export-title = Export the save
export-line = This writes every profile on this device to one file.
import-title = Import the save
import-line = This replaces every profile on this device. The old save is kept aside.
file = File
exported = Exported

imported = Imported
imported-line = Whatever it replaced is kept aside.

import-boards =
    { $boards ->
        [one] a class board
       *[other] { $boards } class boards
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
bring-back-line = An import replaced each of these. Choose one to bring it back. The newest comes first.

download-save = Save
download-title = Save the file
download-taken = There is already a file called { $file }.
download-saved = Saved
