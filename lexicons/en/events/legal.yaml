EVENT_WORD:
  - with: {event: robbery}
    words:
      - robber(y | ies) | robbed | burglar(y | ies) | heist(s) | theft(s) | break-in(s) | mugg(ed | ing) | rustled
      - (was | were) stolen
      - stole | stolen | robber(s) | thieves | burglar(s): {weak: true}
  - drug (ring | bust | smuggler(s)) | smuggled | (trafficking | smuggling) (ring | network)(s): {event: trafficking}
  - trafficking | smuggling: {event: trafficking, generic: true}
  - trafficker(s) | smuggler(s) | contraband: {event: trafficking, weak: true}
  - with: {event: fraud}
    words:
      - fraud | embezzle(d | ment) | money laundering | money-laundering | bribery | Ponzi scheme | tax evasion
      - defraud(ed | ing) | insider trading | corruption (scandal | case | charges | probe | trial) | identity theft | embezzling
      - (accounting | graft) (scandal | case) | kickback scheme | (accept | tak)(ed | ing) bribes | took bribes
      - corruption | bribe(s) | kickback(s) | scam(s): {weak: true}
  - with: {event: arrest}
    words:
      - arrested | arrests | detained | apprehended | taken into (police) custody
      - arrest | in custody | detention: {weak: true}
  - with: {event: seizure}
    words:
      - confiscated | defused | (weapons | arms) cache(s) | (drug | cocaine | heroin | weapons) (seizure | haul)(s)
      - controlled (explosion | detonation)
      - seized | seizure(s) | intercepted: {weak: true}
  - with: {event: investigation}
    words:
      - (criminal | police | federal | murder | FBI | official | independent) (investigation | inquiry | probe)(s)
      - (open | launch | order)( | s | ed | ing) (an | a) (investigation | inquiry | probe) | under investigation | inquest | inquiry (heard | was told)
      - (is | are | were | was) investigating | manhunt | (investigation | inquiry | probe) into
      - search warrant(s) | (police | prosecutors | investigators | agents | detectives) (searched | questioned) | grand jury | subpoena(s | ed)
      - investigation(s) | investigators | probe: {weak: true}
  - with: {event: charge}
    words:
      - charged (with | in | over) | indict(s | ed | ment | ments) | lawsuit(s) | sued | sues | arraigned
      - (face | faces | facing | faced | filed | brought) (criminal | murder | federal | felony) charges | (face | faces | facing | filed) charges
      - charges | charged | prosecution | prosecutors: {weak: true}
  - with: {event: trial}
    words:
      - (on | stand | stood | murder | criminal | his | her) trial | trial (began | begins | opened | opens | of) | retrial
      - plead( | s | ed) (not) guilty | pled (not) guilty | guilty plea | court-martial | appeared in court | court hearing | (court | jury) (heard | has heard | was told)
      - (closing | opening) (arguments | statements) | jury selection | plea (deal | bargain | agreement) | plead( | s | ed) innocent
      - (awaiting | before | faces | face | facing | at) trial | trial (date | judge) | (preliminary | pretrial | bail) hearing
      - trial | jury | jurors | testified: {weak: true}
  - with: {event: verdict}
    words:
      - convicted | acquitted | acquittal | sentenced | found (not) guilty | (life | death | prison) sentence | jailed for | (court | judge) jailed | (guilty | not guilty) verdict(s)
      - verdict(s) | conviction(s) | sentencing: {weak: true}

CHARGED_WITH:
  - charged with | indicted (on | for): {event: charge}
  - convicted (of | on) | found guilty of | acquitted of: {event: verdict}
  - plead( | s | ed) (not) guilty to | on trial for: {event: trial}

OFFENCE:
  - murder | manslaughter | homicide | assault | battery | rape | kidnapping | arson | robbery | burglary | theft
  - fraud | bribery | corruption | perjury | conspiracy | terrorism | treason | espionage | trafficking | extortion
  - (war | hate) crime(s) | crimes against humanity | genocide | money laundering | obstruction (of justice) | negligence

PENALTY:
  - death | life (in prison | imprisonment) | probation | community service

NOT_EVENT:
  - cardiac arrest | arrested development | (clinical | drug | vaccine) trial(s) | trial (and error | run | balloon)
  - (emotionally | politically | racially | highly) charged | charged with (overseeing | protecting | running | leading)

FINDING_VERB:
  - found | discovered | recovered | uncovered | seized | confiscated | intercepted | shot down | downed
  - defused | deactivated | dismantled | neutrali(s | z)ed | removed | cleared | destroyed | detected | eradicated | secured

SEIZED_GOODS:
  - weapons | arms | ammunition | firearms | guns | rifles | IED(s) | landmine(s) | mines | shell(s) | drone(s) | UAV(s)
  - cocaine | heroin | cannabis | marijuana | methamphetamine | drugs | ivory | contraband | coca

SENTENCING_VERB: [sentenced | jailed]
