export-rename = Changer de nom
export-question = Remplacer ce fichier ?
export-taken = { $file } contient déjà une sauvegarde.
export-title = Exporter la sauvegarde
export-line = Tous les profils de cet appareil seront copiés dans un seul fichier.
import-title = Importer la sauvegarde
import-line = Tous les profils de cet appareil seront remplacés. L’ancienne sauvegarde sera mise de côté.
file = Fichier
exported = Sauvegarde exportée

imported = Sauvegarde importée
imported-line = Ce qu’elle remplace a été mis de côté.

import-boards =
    { $boards ->
        [one] { $boards } tableau de classe
       *[other] { $boards } tableaux de classe
    }
import-more-names =
    { $more ->
        [one] { $names } et { $more } autre
       *[other] { $names } et { $more } autres
    }
import-coming = Qui arrive : { $names }.
import-nobody = Personne n’arrive, car cette sauvegarde est vide.
replace = Remplacer
import-question = Remplacer les profils d’ici ?
import-going = Qui s’en va : { $names }.
import-undo = Tu pourras retrouver les anciens profils dans Stats. Tes réglages ne changent pas.
replaced-save =
    { $matches ->
        [one] { $number }. { $names } : { $matches } manche
       *[other] { $number }. { $names } : { $matches } manches
    }
bring-back = Sauvegardes
bring-back-line = Ces sauvegardes ont été remplacées par une importation. Choisis celle que tu veux retrouver. La plus récente est en premier.

download-save = Enregistrer
download-title = Enregistrer le fichier
download-taken = Il y a déjà un fichier qui s’appelle { $file }.
download-saved = Fichier enregistré
