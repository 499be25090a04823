export-rename = Changer de nom
export-question = Remplacer ce fichier ?
export-taken = { $file } contient déjà une sauvegarde. Elle sera gardée à côté de la nouvelle.
export-title = Exporter la sauvegarde
export-line = Où mettre le fichier ?
import-title = Importer la sauvegarde
import-line = Un fichier d’un seul profil l’ajoute. Pour un fichier de tout le monde, Hunch demande avant de remplacer.
file = Fichier
exported = Sauvegarde exportée
export-whose = Qui va dans le fichier ?
export-mine = Moi
export-everybody = Tous
export-mine-line = Moi : seulement { $name }.
export-everybody-line = Tous : tout ce qui est sur cet appareil ({ $names }).
export-holds = Dans le fichier : { $names }.
export-holds-nobody = Le fichier ne contient aucune partie, car rien n’a encore été joué.
export-holds-secrets = Il contient aussi des adresses e-mail et des mots de passe brouillés, alors ne le partage pas.
export-kept-old = La sauvegarde qui était dans ce fichier est maintenant dans { $file }.

imported = Sauvegarde importée
imported-line = Ce qu’elle remplace a été mis de côté.
import-added = { $name } est maintenant sur cet appareil.
import-renamed = Le nom { $from } était déjà pris, alors le nouveau profil s’appelle { $to }.
import-already-here = { $name } est déjà ici, avec les mêmes parties.
import-sign-in = Pour jouer en tant que { $name }, connecte-toi avec le mot de passe.

import-boards =
    { $boards ->
        [one] { $boards } tableau de classe
       *[other] { $boards } tableaux de classe
    }
import-class-games =
    { $results ->
        [one] { $results } partie de classe
       *[other] { $results } parties de classe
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
bring-back-line = Hunch les a gardées après une importation, une mise à jour ou un dégât. Choisis-en une pour la retrouver, ou pour la supprimer.
earlier-delete = Supprimer cette sauvegarde
earlier-delete-question = Supprimer cette sauvegarde ?
earlier-delete-line = Elle disparaîtra pour toujours. Celle que tu utilises maintenant reste.
earlier-damaged = Elle est abîmée, alors Hunch ne peut pas la remettre.
earlier-deleted = Sauvegarde supprimée

download-save = Enregistrer
download-title = Enregistrer le fichier
download-taken = Il y a déjà un fichier qui s’appelle { $file }.
download-saved = Fichier enregistré
