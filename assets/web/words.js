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
