TENSE_WORD:
  - with: {tense: past}
    words:
      - "*ed": {case: lower}
      - was | were | had | did | been | began | begun | became | came | went | took | made | gave | got | left | met | held
      - fell | rose | won | lost | ran | saw | found | broke | struck | shot | sank | fled | flew | sent | spent | paid | sold
      - bought | brought | caught | fought | led | drew | grew | threw | blew | swept | shook | drove | stood | burst | born
      - withdrew | taken | given | seen | slain | stolen | swore | sworn | tore | woke | slid | built | kept | knew | hit
      - said | told | spoke | wrote | announced | reported | added that | confirmed | stated | warned | tweeted: {reports: true}
      - since: {only_adjacent: true}
  - with: {tense: future}
    words:
      - will | shall | 'll | won't | would | going to | due | upcoming | forthcoming | to be
      - expect(s) | plan(s) to | intend(s) to | hope(s) to | aim(s) to | set to | is to | are to
      - (scheduled | expected | slated | planned | supposed | likely) to | scheduled | slated | likely | forecast to
      - plays | faces | hosts | travels | meets | heads to | kicks off | (days | weeks | months) away | going into
      - begins | starts | opens | ends | expires | resumes | takes (effect | place) | runs | matures | agreed to (buy | sell | pay) | planning (to | for) | prepar(e|es|ing) (to | for) | payable | effective | goes
      - (set | planned | scheduled | slated) for | (postponed | adjourned | delayed | extended) (to | until): {only_adjacent: true}
      - ahead of: {only_adjacent: true}
  - "'s": {loosens: true}
# These end like a past tense.
NOT_PAST:
  - need | succeed | proceed | exceed | feed | speed | seed | breed | bleed | heed | indeed | deed | greed | creed | weed
  - red | bed | hundred | sacred | naked | wicked | kindred | hatred | embed | shred | sled
