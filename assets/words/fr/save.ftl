export-failed = impossible d’écrire { $file } : { $cause }
export-other-work = ce fichier contient déjà autre chose qu’une sauvegarde
import-failed = impossible d’importer { $file } : { $cause }

store-no-folder = il n’y a pas de dossier de données

store-refused = le stockage du navigateur est plein ou bloqué

save-missing = la sauvegarde avait disparu, alors la dernière bonne copie la remplace
save-restored = la sauvegarde était abîmée : elle est mise de côté sous le nom { $file }, et la dernière bonne copie la remplace
save-restored-unkept = la sauvegarde était abîmée, alors la dernière bonne copie la remplace
save-part-lost = un morceau de la sauvegarde était abîmé : il est mis de côté dans { $file }. Le reste est intact
save-started-anew = la sauvegarde était abîmée : elle est mise de côté sous le nom { $file }, et une toute neuve la remplace
save-unrepaired = la sauvegarde est abîmée ou absente, alors Hunch utilise ce qu’il a pu en lire, et la dernière bonne copie
save-full = il n’y a plus de place pour sauvegarder. Garde d’abord une copie : dans Stats, exporte les données de tout le monde. Puis supprime une vieille classe, un vieux tableau, ou une ancienne sauvegarde dans Stats
save-newer = la sauvegarde vient d’une version plus récente de Hunch, alors celle-ci n’y touche pas et ne peut rien enregistrer
save-failed = Hunch ne peut pas sauvegarder : { $cause }
save-unread = la sauvegarde n’a pas pu être lue
format-too-large = le fichier dépasse 16 Mio
format-not-text = le fichier est abîmé, ou n’est pas une sauvegarde de Hunch (ce n’est pas du texte)
format-not-json = le fichier est abîmé, ou n’est pas une sauvegarde de Hunch (ligne { $line }, colonne { $column })
format-not-a-save = le fichier est abîmé, ou n’est pas une sauvegarde de Hunch
format-bad-part = le fichier contient des valeurs impossibles, ou il en manque un morceau ({ $place })
format-newer = le fichier vient d’une version plus récente de Hunch (version { $version })
save-teaching-missing = il manque les listes de classe et les tableaux. Ils étaient dans { $file }, à côté de la sauvegarde. Copie aussi ce fichier ici, ou importe un export des données de tout le monde
format-incomplete = il lui manque ses listes de classe et ses tableaux, qui sont dans { $file }. Exporte les données de tout le monde sur l’appareil d’origine, et importe ce fichier
