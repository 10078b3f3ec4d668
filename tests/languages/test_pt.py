"""Portuguese, in an article of Friday 19 March 2010."""

import pytest

TIMES = {
    "O armazém ardeu ontem por volta das 23h15.": ["2010-03-18", "2010-03-18T23:15"],
    "O julgamento começará em 12 de janeiro.": ["2011-01-12"],
    "A barragem cedeu na manhã desta quinta-feira (18).": ["2010-03-18TMO"],
    "A barragem cedeu no final do ano passado.": ["2009"],
    "A greve durou dois dias e meio.": ["P2.5D"],
    "Morreu em 44 a.C. em Roma.": ["BC0044"],
    "A loja fecha em 31 de junho.": [""],
    "Fugiram três homens, de 33, 34 e 39 anos.": [],
    "Cerca de 2000 pessoas saíram de Natal para o Rio de Janeiro.": [],
    "Segundo o prefeito, eles verão a quinta proposta.": [],
}
TOTALS = {
    "Já são 45 os mortos pelas chuvas, que deixaram 12 desaparecidos.": {"dead": 45, "missing": 12},
    "O ataque matou oito soldados e feriu outros cinco.": {"dead": 8, "injured": 5},
    "O incêndio provocou a morte de três idosos e ferimentos em outros sete.": {"dead": 3, "injured": 7},
    "Duas pessoas morreram, sendo uma criança, e uma ficou ferida na colisão.": {"dead": 2, "injured": 1},
    "A explosão causou a morte de dez pessoas e deixou cerca de 30 feridas.": {"dead": 10, "injured": 30},
    "O número de mortos no desabamento subiu de 14 para 23.": {"dead": 23},
    "A rebelião terminou com 56 detentos mortos.": {"dead": 56},
    "O pai de três crianças morreu no acidente.": {"dead": 1},
    "O ator morreu vítima de um atropelamento.": {"dead": 1},
    "A mãe disse a dois policiais que o filho foi morto.": {"dead": 1},
    "As autoridades temem que haja mais de 100 mortos após o terremoto.": {},
    "O furacão pode deixar 200 mortos.": {},
    "A polícia negou que a explosão tenha causado 50 mortes.": {},
    "O câncer mata 150 mil pessoas por ano.": {},
    "O motociclista chegou a ser socorrido, mas não resistiu aos ferimentos.": {"dead": 1},
    "Um homem foi baleado na noite de ontem em Osasco. Morreu no local.": {"dead": 1},
    "A vítima, de 23 anos, foi levada ao hospital, onde veio a óbito.": {"dead": 1},
    "O fim de semana teve 14 homicídios na Grande Fortaleza.": {"dead": 14},
    "O atirador matou duas alunas, feriu outras quatro e tirou a própria vida.": {"dead": 3, "injured": 4},
    "A queda do helicóptero custou a vida a cinco militares da GNR.": {"dead": 5},
    "Corpo de jovem desaparecida é encontrado em matagal.": {"dead": 1},
    "Do acidente resultaram um ferido grave e quatro ligeiros.": {"injured": 5},
    "A PF cumpriu 12 mandados e prendeu nesta terça-feira, em São Paulo, oito integrantes de uma facção.": {
        "arrested": 8
    },
    "Bombeiros confirmam a quarta morte causada pelas chuvas em Minas.": {"dead": 4},
    "A avalanche atingiu seis esquiadores, dos quais dois morreram.": {"dead": 2},
    "Duas mulheres, de 34 e 58 anos, ficaram hoje feridas com gravidade num despiste em Leiria.": {
        "injured": 2
    },
    "O avião fez um pouso forçado e nenhum dos 90 passageiros ficou ferido.": {"injured": 0},
    "Ônibus com 45 passageiros mata ciclista.": {"dead": 1},
    "O ataque matou um em cada dez soldados.": {},
    "O escritor morreu ontem aos 91 anos, vítima de câncer.": {},
    "Ex-militar é condenado a 30 anos pelo assassinato de seis camponeses em 1989.": {},
    "Um homem esfaqueou dois passageiros no metrô e foi preso pela polícia.": {"injured": 2, "arrested": 1},
    "Suspeito de matar 12 pessoas é morto em tiroteio.": {"dead": 1},
    "O temporal deixou 2 mil pessoas fora de casa em Santa Catarina.": {"displaced": 2000},
}


@pytest.mark.parametrize("text", TIMES)
def test_time(analyse, text):
    assert [timex["val"] for timex in analyse(text).timexes] == TIMES[text]


@pytest.mark.parametrize("text", TOTALS)
def test_totals(analyse, text):
    assert analyse(text).totals == TOTALS[text]
