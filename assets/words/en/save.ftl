## Exchange

export-failed = { $file } cannot be written: { $cause }
export-other-work = it already holds something other than a save
import-failed = { $file } cannot be imported: { $cause }

## Folder

store-no-folder = there is no data folder

## Local storage

store-refused = the browser's storage is full or blocked

## Trouble

save-missing = the save was missing, so the last good copy is restored
save-restored = the save was damaged, so it is kept aside as { $file }, and the last good copy is restored
save-restored-unkept = the save was damaged, so the last good copy is restored
save-part-lost = a part of the save was damaged, and is kept aside in { $file }. The rest is safe
save-started-anew = the save was damaged, so it is kept aside as { $file }, and a new one is started
save-unrepaired = the save is damaged or missing, so Hunch uses what it could read of it and of the last good copy
save-full = there is no room to save more. First keep a copy: in Stats, export everybody's data. Then delete an old class or board, or an earlier save in Stats
save-newer = the save is from a newer release of Hunch, so this one leaves it alone and cannot save
save-failed = Hunch cannot save: { $cause }
save-unread = the save could not be read
format-too-large = it is larger than 16 MiB
format-not-text = it is damaged, or not a save of Hunch (it is not text)
format-not-json = it is damaged, or not a save of Hunch (line { $line }, column { $column })
format-not-a-save = it is damaged, or not a save of Hunch
format-bad-part = it holds impossible values, or lacks a part, at { $place }
format-newer = it is from a newer release of Hunch (version { $version })
save-teaching-missing = the class lists and boards are missing. They were in { $file }, beside the save. Copy that file here too, or import an export of everybody's data
format-incomplete = it lacks its class lists and boards, which are in { $file }. Export everybody's data where it came from, and import that
