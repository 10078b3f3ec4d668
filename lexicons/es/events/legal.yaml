EVENT_WORD:
  - with: {event: robbery}
    words:
      - atraco | (asalto | robo) (a mano armada | con violencia) | asalt(ó | aron | an | a) (un | una | el | la) (banco | joyería | tienda | farmacia | supermercado | gasolinera | sucursal | comercio) | atrac<past_ar> | <for_doing> (robar | atracar) (un | una | el | la | en)
      - robo(s) | hurto(s) | atracos: {weak: true, topic: true}
      - rob<past_ar> | robad<o> | ladr<on> | asaltante(s) | asalt<past_ar>: {weak: true}
  - with: {event: trafficking, weak: true, topic: true}
    words:
      - narcotráfico | contrabando | trata de (personas | blancas)
      - tráfico (ilegal | ilícito |) de (drogas | armas | personas | migrantes | cocaína | estupefacientes | órganos)
  - red de (narcotráfico | contrabando | tráfico | trata) | contrabande<past_ar>: {event: trafficking}
  - (narco)traficante(s) | contrabandista(s): {event: trafficking, weak: true}
  - with: {event: fraud}
    words:
      - (fraude | estafa | desfalco)(s) | malversación | peculado | cohecho | enriquecimiento ilícito: {weak: true, topic: true}
      - (lavado | blanqueo) de (dinero | capitales | activos) | evasión (fiscal | de impuestos): {weak: true, topic: true}
      - (caso | escándalo | trama) de corrupción | (estaf | defraud)<past_ar>
      - corrupción | soborno(s): {weak: true}
  - with: {event: arrest}
    words:
      - arrest<past_ar> | arrestad<o> | (fue | fueron | sido) (detenid | capturad | aprehendid)<o> | detienen a | detuvieron a
      - detenci(ón | ones) | arresto(s) | detenid<o> | bajo custodia | redada(s): {weak: true}
  - (decomis | incaut)<ar> | confisc(ó | aron) | decomiso(s) | incautaci(ón | ones) | alijo(s) | explosión controlada: {event: seizure}
  - with: {event: investigation}
    words:
      - investigación (policial | judicial | penal | criminal | federal | oficial | del FBI) | (abr(e | en | ió | ieron) | abierto | inici<ar> | orden<ar>) una (carpeta de) investigación
      - (policía | fiscalía | autoridades | FBI) (| está | están) investiga(n | ndo |) | bajo investigación | pesquisas
      - (está | están | sigue | siguen) investigando (el | la | las | los) (caso | suceso | incidente | hechos | causas | muerte | crimen | ataque | accidente)
      - investigaci(ón | ones) | investiga(n) | investigad<o>: {weak: true}
  - with: {event: charge}
    words:
      - (fue | fueron | sido | está | están) (imputad | procesad)<o> | acusad<o> (formalmente | por (el fiscal | la fiscalía)) | formalmente acusad<o> | (imputad | procesad)<o> por | imput(ó | aron) | (imputa | imputan | procesan) <a> | vinculan a proceso | formalizad<o> por | vinculad<o> a proceso | querella(s)
      - (demanda | demandas) (judicial | judiciales | civil | colectiva | contra) | cargos (penales | federales | criminales | en su contra) | demandad<o> por
      - (present | interpus | enfrent | afront)(a | an | ó | o | aron | ieron) (cargos | una (demanda | denuncia)) | demand(ó | aron) <a>
      - acusad<o> | cargos | acusación | imputación | fiscalía: {weak: true}
  - with: {event: trial}
    words:
      - juicio (oral | contra | por) | (a | el | del) juicio | (fue | fueron | es | siendo) juzgad<o> | se declar(ó | a | aron) (no culpable | culpable | inocente)(s) | compareci(ó | eron) ante (el | un) (juez | tribunal)
      - juicio | jurado | testific(ó | aron): {weak: true}
  - with: {event: verdict}
    words:
      - (condenad | sentenciad)<o> (a | por (el | un | la) (juez | tribunal | jurado | Audiencia | justicia)) | (fue | fueron) (condenad | sentenciad)<o> | conden(ó | aron | an) a | absuelt<o> | absolvi(ó | eron) | absolución | (declarad | hallad)<o> culpable(s)
      - veredicto(s) | sentencia(s) | condena | condenad<o>: {weak: true}
      - (declar | hall)(a | an | ó | aron) (no) culpable(s) | absuelve(n) a

CHARGED_WITH:
  - (acusad | imputad | procesad)<o> | vinculad<o> a proceso: {event: charge}
  - (condenad | absuelt)<o> | (declarad | hallad)<o> culpable(s): {event: verdict}
  - juzgad<o> | se declaró culpable: {event: trial}
OFFENCE:
  - (intento | tentativa) de (asesinato | homicidio | robo | violación) | maltrato | amenazas | desacato | obstrucción | encubrimiento | falsificación
  - asesinato(s) | homicidio(s) (culposo | doloso | involuntario | calificado |) | feminicidio | agresión (sexual) | abuso(s) sexual(es) | violación | violencia (doméstica | de género) | secuestro | robo | hurto | lesiones
  - fraude | estafa | soborno | cohecho | corrupción | malversación | peculado | prevaricación | perjurio | conspiración | terrorismo | traición | espionaje | extorsión
  - narcotráfico | tráfico de (drogas | armas | influencias) | (lavado | blanqueo) de (dinero | capitales) | genocidio | crímenes (de guerra | de lesa humanidad) | rebelión | sedición
HELD_TO_ACCOUNT:
  - (acusad | sospechos | culpable)(o | a | os | as | s |) <de> | acus(a | an | ó | aron | aba | aban) <de> | (acusaciones | denuncias) (creíbles | formales | públicas) de | alegaciones de | (delito | delitos | cargo | cargos | caso | acusaciones | denuncias) de
  - (condenad | detenid | arrestad | imputad | procesad | juzgad | investigad | buscad | denunciad)<o> por | (cárcel | prisión) por
  - investiga(n) | denunci(a | an | ó | aron) | cometi(ó | eron) | presunt(o|a) | supuest(o|a)
SENTENCING_VERB: [(condenad | sentenciad)<o> | (conden | sentenci)(ó | aron | an)]
SENTENCES: [(conden | sentenci)(a | an | ó | aron)]
PENALTY: [muerte | (la) pena (de muerte | capital) | (cadena | prisión) perpetua | libertad condicional | trabajos comunitarios]
NOT_EVENT:
  - (a | en) (mi | su | nuestro | tu) juicio | a juicio <de> | (el) juicio final | condenad<o> (al (fracaso | olvido) | a (repetir | entenderse | desaparecer))

FINDING_VERB: [<found> | (decomis | incaut | confisc | desactiv | intercept | asegur)(ó | aron | an) | (decomisad | incautad | desactivad)<o>]
SEIZED_GOODS: [armas | municiones | arsenal | fusiles | cocaína | heroína | marihuana | hachís | metanfetamina | fentanilo | droga(s) | marfil]
