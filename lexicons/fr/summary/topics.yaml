HEALTH_TOPIC:
  - santé | sanitaire(s) | médica(l|le|les|ux) | médecin(s) | médicament(s) | patient(e)s | clinique(s) | symptôme(s) | diagnostic | dose(s) | vaccin(s)
  - thérapie(s) | nutrition | OMS | effets secondaires | toxique(s) | tabac | tabagisme
RESOURCE_TOPIC:
  - espèce(s) | faune | écosystème(s) | écologi(e|que|ques|ste|stes) | biodiversité | biologiste(s) | extinction | environnementa(l|le|les|ux) | réserve(s) naturelle(s)
  - braconn(age|iers) | forêt(s) | déforestation | récif(s) | cora(il|ux) | glacier(s) | surpêche | pollution | nappe(s) phréatique(s) | irrigation | ressources naturelles
TRIAL_TOPIC:
  - procès | tribunal | assises | juge(s) | jurés | procureur(e) | parquet | prévenu(e)(s) | avocat(e)(s) | plainte(s) | inculp(é|ée|és|ation) | en examen | garde à vue
  - verdict | condamn(é|ée|és|ation) | acquitté(e)(s) | audience | réquisitoire | détention provisoire | extrad(é|ition)
