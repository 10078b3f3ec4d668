# Found in news by `extract learn lexicon` from a few entries of each class, and cleaned.
DAMAGE_CUE:
  - looted | ransacked | defaced | vandali(s|z)ed | torching | toppling | set (on fire | ablaze)
  - broken windows | downed power lines
COUNTERMEASURE_CUE:
  - recovery efforts | curfews | quarantines | sheltered | medical care
RESOURCE_CUE:
  - jungle(s) | bayou(s)
CHARGE_CUE:
  - (capital | felony | premeditated) murder | (second | first)-degree manslaughter | (credit card | election) fraud
AILMENT_CUE:
  - diarrh(o)ea | dehydration | hypertension | psychosis | smoke inhalation
THREAT_CUE:
  - (greenhouse gas | carbon) emissions
INVESTIGATOR_CUE:
  - investigator | Federal Bureau of Investigation | ATF | constitutional court
PENALTY_CUE:
  - maximum penalty | sent to prison
CAUSE_CUE:
  - (provoked | spurred | ignited | unleashed) by
