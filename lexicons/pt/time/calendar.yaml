MONTH:
  - janeiro: {month: 1}
  - fevereiro: {month: 2}
  - março: {month: 3}
  - abril: {month: 4}
  - maio: {month: 5}
  - junho: {month: 6}
  - julho: {month: 7}
  - agosto: {month: 8}
  - setembro: {month: 9}
  - outubro: {month: 10}
  - novembro: {month: 11}
  - dezembro: {month: 12}
MONTH_ABBREVIATION:
  - jan: {month: 1}
  - fev: {month: 2}
  - mar: {month: 3}
  - abr: {month: 4}
  - mai: {month: 5}
  - jun: {month: 6}
  - jul: {month: 7}
  - ago: {month: 8}
  - set: {month: 9}
  - out: {month: 10}
  - nov: {month: 11}
  - dez: {month: 12}
WEEKDAY:
  - segunda(-| )feira: {weekday: 1}
  - terça(-| )feira | terça: {weekday: 2}
  - quarta(-| )feira: {weekday: 3}
  - quinta(-| )feira: {weekday: 4}
  - sexta(-| )feira: {weekday: 5}
  - s(á|a)bado: {weekday: 6}
  - domingo: {weekday: 7}
# Without "feira" these are also ordinals.
SHORT_WEEKDAY:
  - segunda: {weekday: 1}
  - quarta: {weekday: 3}
  - quinta: {weekday: 4}
  - sexta: {weekday: 5}
WEEKDAYS:
  - segundas(-| )feiras: {weekday: 1}
  - terças(-| )feiras | terças: {weekday: 2}
  - quartas(-| )feiras: {weekday: 3}
  - quintas(-| )feiras: {weekday: 4}
  - sextas(-| )feiras | sextas: {weekday: 5}
  - sábados: {weekday: 6}
  - domingos: {weekday: 7}
  - (fins | finais) de semana | fins-de-semana: {weekend: true}
WEEKDAY_ABBREVIATION:
  - seg: {weekday: 1}
  - qua: {weekday: 3}
  - qui: {weekday: 4}
  - sex: {weekday: 5}
  - sáb: {weekday: 6}
  - dom: {weekday: 7}
WEEKEND:
  - (fim | final) de semana | fim-de-semana: {weekend: true}
SEASON:
  - primavera: {season: SP}
  - verão: {season: SU, needs_cue: true}
  - outono: {season: FA}
  - inverno: {season: WI}
DAY_PART:
  - manhã | madrugada | amanhecer: {day_part: MO}
  - tarde: {day_part: AF}
  - entardecer | anoitecer: {day_part: EV}
  - noite: {day_part: NI}
DAY_PARTS:
  - manhãs | madrugadas: {day_part: MO}
  - tardes: {day_part: AF}
  - noites: {day_part: NI}
HOLIDAY:
  - (dia de) Ano(-| )Novo: {holiday: new_year}
  - dia de Reis: {holiday: epiphany}
  - dia de São Valentim: {holiday: valentine}
  - dia (internacional) da mulher: {holiday: womens_day}
  - (dia | feriado) de Tiradentes: {holiday: tiradentes}
  - dia do (trabalho | trabalhador): {holiday: may_day}
  - dia de Portugal: {holiday: portugal_day}
  - Halloween | dia das bruxas: {holiday: halloween}
  - dia de Todos os Santos: {holiday: all_saints}
  - (dia | feriado) de Finados: {holiday: all_souls}
  - (véspera | noite) de Natal: {holiday: christmas_eve}
  # Natal is also a city, which takes no article.
  - (dia de | o | no | do | ao | este | neste | pelo) Natal: {holiday: christmas}
  - réveillon | passagem de ano | véspera de Ano(-| )Novo: {holiday: new_years_eve}
  - terça(-feira) de carnaval: {holiday: shrove_tuesday}
  - quarta(-feira) de cinzas: {holiday: ash_wednesday}
  - domingo de ramos: {holiday: palm_sunday}
  - quinta-feira santa: {holiday: maundy_thursday}
  - sexta-feira (santa | da paixão): {holiday: good_friday}
  - sábado (santo | de aleluia): {holiday: holy_saturday}
  - (domingo de) Páscoa: {holiday: easter_sunday}
  - Pentecostes: {holiday: pentecost}
  - (feriado de) Corpus Christi | dia do Corpo de Deus: {holiday: corpus_christi}
  - dia de Ação de Graças: {holiday: us_thanksgiving}
ERA:
  - a.C(.) | antes de Cristo: {bc: true}
  - d.C(.) | depois de Cristo

TIME_UNIT:
  - with: {unit_form: one}
    words:
      - segundo: {time_unit: second, needs_cue: true}
      - minuto: {time_unit: minute}
      - hora: {time_unit: hour}
      - dia: {time_unit: day}
      - semana: {time_unit: week}
      - quinzena: {time_unit: day, unit_size: 15}
      - mês: {time_unit: month}
      - bimestre: {time_unit: month, unit_size: 2}
      - trimestre (fiscal): {time_unit: quarter}
      - quadrimestre: {time_unit: month, unit_size: 4}
      - semestre: {time_unit: half_year}
      - ano (fiscal | civil) | ano: {time_unit: year}
      - bi(ê|é)nio: {time_unit: year, unit_size: 2}
      - tri(ê|é)nio: {time_unit: year, unit_size: 3}
      - década: {time_unit: decade}
      - século: {time_unit: century}
      - mil(ê|é)nio: {time_unit: millennium}
  - with: {unit_form: many}
    words:
      - segundos: {time_unit: second, needs_cue: true}
      - minutos | min: {time_unit: minute}
      - horas: {time_unit: hour}
      - dias: {time_unit: day}
      - semanas: {time_unit: week}
      - meses: {time_unit: month}
      - trimestres: {time_unit: quarter}
      - semestres: {time_unit: half_year}
      - anos: {time_unit: year}
      - décadas: {time_unit: decade}
      - séculos: {time_unit: century}
      - mil(ê|é)nios: {time_unit: millennium}

CLOCK_NAME:
  - meio(-| )dia: {hour: 12}
  - meia(-| )noite: {hour: 24}
CLOCK_FRACTION:
  - e meia: {minute: 30}
  - e um quarto: {minute: 15}
  - menos um quarto: {minutes_to: 15}
MERIDIEM:
  - am | a.m(.): {meridiem: am}
  - pm | p.m(.): {meridiem: pm}
TIME_ZONE:
  - (,) (no | pelo) horário (local | de Brasília) | (,) (hora | horário) (local | de Brasília | de Lisboa) | locais | (de | em) (Brasília | Lisboa)
