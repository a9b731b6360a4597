### Exporting and importing a learner's progress, in a browser.

# The way to the screen, and then its heading, which is shorter. A pupil of a class cannot import.
transfer-link = { $can_import ->
    [yes] Export or import progress
   *[no] Export progress
}
transfer-title = { $can_import ->
    [yes] Export or import
   *[no] Export progress
}
transfer-about = Your progress fits in one file. Keep it as a backup, take it to another device, or give it to your teacher.
transfer-export = Export to a file
transfer-import = Import from a file
transfer-reading = Reading the file…
transfer-imported = Your progress has been replaced.

## The question before an import.

transfer-question = Replace progress?
# These three are headings, each over what that progress holds.
transfer-in-file = In { $name }
transfer-in-copy = In the earlier progress
transfer-here = Here now
# $date is a day, such as "Today" or "3 May".
transfer-holdings = { $lessons ->
    [one] { $lessons } lesson finished
   *[other] { $lessons } lessons finished
}, { $answers ->
    [one] { GROUPED($answers) } answer
   *[other] { GROUPED($answers) } answers
} and { $games ->
    [one] { GROUPED($games) } game
   *[other] { GROUPED($games) } games
}.{ $is_used ->
    [yes] { " " }Last used: { $date }.
   *[no] { "" }
}
transfer-what-happens = The two are not merged. What is here now is kept aside, and you can bring it back.
transfer-decline = No, keep what is here
transfer-replace = { $is_copy ->
    [yes] Yes, bring back the earlier progress
   *[no] Yes, replace it with the file
}

## The list of what imports have replaced.

transfer-copies = Bring back earlier progress
# $date is a day, such as "Today" or "3 May".
transfer-copy = Replaced: { $date }
transfer-copy-answers = { $answers ->
    [one] { GROUPED($answers) } answer
   *[other] { GROUPED($answers) } answers
}

## An import that is refused. The errors about a file follow its name.

# $error is one or more whole sentences.
transfer-refused = { $error } Your progress has not been changed.
transfer-file-empty = This file is empty.
transfer-file-cut-off = This file is cut off. Copy or export it again.
transfer-file-damaged = This file is damaged. Copy or export it again.
transfer-file-newer = This file was written by a newer hive-tutor. Update this one to import it.
transfer-file-too-large = This file is larger than the limit of { $megabytes } MB.
transfer-not-saving = Progress cannot be saved just now, so nothing can be imported. Try again later.

## The site's reminder that a browser may erase what it stores.

# One short line on the home screen.
keep-safe-reminder = Keep your progress safe
keep-safe-title = Keep it safe
keep-safe-why = Your progress is only in this browser, which may erase it when space is short or you have been away for a week.
keep-safe-how = Installing the tutor, or adding it to your home screen, makes that less likely. An exported file is safe whatever the browser does.
keep-safe-dismiss = Not now
