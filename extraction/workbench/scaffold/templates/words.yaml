$verb_class:
$verb_entry
