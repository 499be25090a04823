// Made from assets/words/*/page.ftl by `HUNCH_WRITE=1 cargo test the_page_has`.
/* exported hunchWords */

var hunchWords = {
  "de": {
    "page-description": "Finde die Zahl mit drei Versuchen und sieh dann, wie viel Können war und wie viel Glück.",
    "page-graphics-lost": "Der Browser hat die Grafik abgeschaltet. Lade die Seite neu, um weiterzuspielen.",
    "page-lacks": "Hunch braucht {feature}. In diesem Browser fehlt es oder ist ausgeschaltet.",
    "page-loading": "Wird geladen",
    "page-not-downloaded": "Hunch konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.",
    "page-not-started": "Hunch konnte nicht starten. Vielleicht ist die Datei beschädigt oder dieser Browser zu alt.",
    "page-refused": "Die Website antwortet mit {status} auf {address}",
    "page-reload": "Neu laden",
    "page-stalled": "Das Laden stockt. Prüfe deine Verbindung und warte, oder lade die Seite neu.",
    "page-stopped": "Hunch ist stehen geblieben. Lade die Seite neu, um weiterzuspielen.",
    "page-title": "Hunch: Errate die Zahl"
  },
  "en": {
    "page-description": "Find the number in three guesses, then see how much was skill and how much was luck.",
    "page-graphics-lost": "The browser took the graphics away. Reload this page to carry on.",
    "page-lacks": "Hunch needs {feature}, which this browser lacks or has turned off.",
    "page-loading": "Loading",
    "page-not-downloaded": "Hunch could not be downloaded. Check your connection, then reload this page.",
    "page-not-started": "Hunch could not start. Its file may be damaged, or this browser may be too old.",
    "page-refused": "The site answered {status} for {address}",
    "page-reload": "Reload",
    "page-stalled": "The download has stopped. Check your connection, then wait or reload this page.",
    "page-stopped": "Hunch has stopped. Reload this page to carry on.",
    "page-title": "Hunch: guess the number"
  },
  "es": {
    "page-description": "Encuentra el número en tres intentos y descubre cuánto fue habilidad y cuánto fue suerte.",
    "page-graphics-lost": "El navegador desactivó los gráficos. Recarga esta página para seguir.",
    "page-lacks": "Hunch necesita {feature}, y este navegador no lo tiene o lo tiene desactivado.",
    "page-loading": "Cargando",
    "page-not-downloaded": "No se pudo descargar Hunch. Revisa tu conexión y recarga esta página.",
    "page-not-started": "Hunch no pudo arrancar. Quizá su archivo esté dañado o este navegador sea muy antiguo.",
    "page-refused": "El sitio respondió {status} al pedir {address}",
    "page-reload": "Recargar",
    "page-stalled": "La descarga se detuvo. Revisa tu conexión y espera, o recarga esta página.",
    "page-stopped": "Hunch se detuvo. Recarga esta página para seguir.",
    "page-title": "Hunch: adivina el número"
  },
  "fr": {
    "page-description": "Trouve le nombre en trois essais, puis découvre la part du talent et celle de la chance.",
    "page-graphics-lost": "Le navigateur a coupé l’affichage. Recharge la page pour continuer.",
    "page-lacks": "Hunch a besoin de {feature}, qui est absent ou désactivé dans ce navigateur.",
    "page-loading": "Chargement",
    "page-not-downloaded": "Impossible de télécharger Hunch. Vérifie ta connexion, puis recharge la page.",
    "page-not-started": "Hunch n’a pas pu démarrer. Son fichier est peut-être abîmé, ou ce navigateur trop ancien.",
    "page-refused": "Le site a répondu {status} pour {address}",
    "page-reload": "Recharger",
    "page-stalled": "Le téléchargement s’est arrêté. Vérifie ta connexion, puis attends ou recharge la page.",
    "page-stopped": "Hunch s’est arrêté. Recharge la page pour continuer.",
    "page-title": "Hunch : devine le nombre"
  },
  "pt-BR": {
    "page-description": "Ache o número com três palpites e descubra quanto foi habilidade e quanto foi sorte.",
    "page-graphics-lost": "O navegador desligou os gráficos. Recarregue esta página para continuar.",
    "page-lacks": "O Hunch precisa de {feature}, que este navegador não tem ou desativou.",
    "page-loading": "Carregando",
    "page-not-downloaded": "Não deu para baixar o Hunch. Confira a sua conexão e recarregue esta página.",
    "page-not-started": "O Hunch não conseguiu abrir. Talvez o arquivo esteja danificado ou este navegador seja muito antigo.",
    "page-refused": "O site respondeu {status} para {address}",
    "page-reload": "Recarregar",
    "page-stalled": "O download parou. Confira a sua conexão e espere, ou recarregue esta página.",
    "page-stopped": "O Hunch parou. Recarregue esta página para continuar.",
    "page-title": "Hunch: adivinhe o número"
  },
  "uk": {
    "page-description": "Знайди число за три спроби, а тоді дізнайся, де було вміння, а де удача.",
    "page-graphics-lost": "Браузер вимкнув графіку. Онови сторінку, щоб продовжити.",
    "page-lacks": "Для Hunch потрібен {feature}, а в цьому браузері його немає або його вимкнено.",
    "page-loading": "Завантаження",
    "page-not-downloaded": "Не вдалося завантажити Hunch. Перевір з’єднання та онови сторінку.",
    "page-not-started": "Не вдалося запустити Hunch. Можливо, файл пошкоджений або цей браузер застарий.",
    "page-refused": "Сайт відповів {status} на запит {address}",
    "page-reload": "Оновити",
    "page-stalled": "Завантаження зупинилося. Перевір з’єднання, а тоді зачекай або онови сторінку.",
    "page-stopped": "Гра Hunch зупинилася. Онови сторінку, щоб продовжити.",
    "page-title": "Hunch: вгадай число"
  }
};
