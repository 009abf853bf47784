# po/update extracts the strings, because xgettext cannot read the built-in boards.
translations = i18n.gettext('pathboard')[0]
