"""The words that rosters use for columns, sizes, sides and speeds, in English, Portuguese, Spanish and German."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

from refrega.model.words import N_


class Meaning(NamedTuple):
    """What a column can hold. `titles` are folded, and separated by commas."""

    label: str
    kind: Literal["text", "points", "stat", "length", "size", "flag", "dice", "ability", "save"]
    titles: str


_GAIT_WORDS = {
    "walk": "walk walking land ground speed andar terrestre caminar gehen laufen",
    "fly": "fly flying flight hover voo voar voando vuelo volar volando fliegen fliegend flug",
    "swim": "swim swimming nado nadar nadando natacao natacion schwimmen schwimmend schwimm",
    "climb": "climb climbing escalada escalar trepar klettern kletternd kletter",
    "burrow": "burrow escavacao excavar graben",
}
GAITS = {word: gait for gait, words in _GAIT_WORDS.items() for word in words.split()}
_SPEED_WORDS = "speed,move,movement,deslocamento,velocidade,velocidad,bewegung,bewegungsrate,geschwindigkeit"
_SAVE_WORDS = "save,saves,saving throw,saving throws,salvaguarda,resistencia,salvacion,rettungswurf,rw"
# The label of each ability, that of its save, and its titles.
_ABILITIES = {
    "strength": (N_("Strength"), N_("Strength save"), "strength,str,forca,for,fuerza,fue,starke,staerke"),
    "dexterity": (N_("Dexterity"), N_("Dexterity save"), "dexterity,dex,destreza,des,geschicklichkeit,ges"),
    "constitution": (
        N_("Constitution"),
        N_("Constitution save"),
        "constitution,con,constituicao,constitucion,konstitution,kon",
    ),
    "intelligence": (N_("Intelligence"), N_("Intelligence save"), "intelligence,int,inteligencia,intelligenz"),
    "wisdom": (N_("Wisdom"), N_("Wisdom save"), "wisdom,wis,sabedoria,sabiduria,sab,weisheit,wei"),
    "charisma": (N_("Charisma"), N_("Charisma save"), "charisma,cha,carisma,car"),
}


def _paired(first: str, second: str) -> str:
    """Each title of one list with each of the other, in both orders."""
    return ",".join(f"{a} {b},{b} {a}" for a in first.split(",") for b in second.split(","))


def _speed_titles(gait: str) -> str:
    return _paired(_SPEED_WORDS, _GAIT_WORDS[gait].replace(" ", ","))


MEANINGS: Mapping[str, Meaning] = {
    "name": Meaning(
        N_("Name"),
        "text",
        "name,nome,nombre,monster,creature,character,npc,enemy,unit,model,monstro,criatura,personagem,monstruo,"
        "personaje,kreatur,charakter,figur,gegner,bezeichnung,character name,monster name,creature name",
    ),
    "hp": Meaning(
        N_("Hit points"),
        "points",
        "hp,health,hit points,life,wounds,current hp,hp current,hits,pv,pdv,vida,pontos de vida,pg,puntos de golpe,"
        "puntos de vida,salud,saude,tp,trefferpunkte,lp,lep,lebenspunkte,leben",
    ),
    "max_hp": Meaning(
        N_("Maximum hit points"),
        "points",
        "max hp,hp max,hp maximum,hit points max,hit points maximum,health max,"
        "maximum hp,max health,max hit points,pv max,pv maximo,pv maximos,pg max,pg maximos,"
        "max tp,tp max,maximum hit points,max trefferpunkte,puntos de vida maximos,pontos de vida maximos",
    ),
    "ac": Meaning(
        N_("Armour class"),
        "stat",
        "ac,armor class,armour class,armor,armour,ca,classe de armadura,clase de armadura,armadura,rk,rustungsklasse,"
        "rustung",
    ),
    "speed": Meaning(
        N_("Speed"),
        "length",
        "speed,move,movement,walk,walking speed,spd,mobility,deslocamento,desl,velocidade,velocidade base,movimento,"
        "mobilidade,velocidad,movimiento,desplazamiento,bewegung,bewegungsrate,bewegungsweite,geschwindigkeit,tempo,gs,"
        "speeds,mov,mv,deslocamentos,velocidades," + _speed_titles("walk"),
    ),
    "fly": Meaning(N_("Flying speed"), "length", "fly,flight,voo,vuelo,fliegen," + _speed_titles("fly")),
    # "Swim" and "Climb" alone are also skills.
    "swims": Meaning(N_("Swimming speed"), "length", _speed_titles("swim")),
    "climbs": Meaning(N_("Climbing speed"), "length", _speed_titles("climb")),
    "size": Meaning(N_("Size"), "size", "size,tamanho,porte,tamano,talla,grosse,grossenkategorie"),
    "side": Meaning(
        N_("Side"), "text", "side,team,faction,party,lado,equipe,time,faccao,bando,equipo,faccion,seite,fraktion,partei"
    ),
    "count": Meaning(
        N_("How many"), "points", "how many,count,quantity,qty,amount,quantidade,qtd,qtde,cantidad,anzahl,menge"
    ),
    "pc": Meaning(
        N_("Player character"),
        "flag",
        "pc,player character,is player,pj,sc,spielercharakter,personagem de jogador,personaje jugador",
    ),
    "initiative": Meaning(N_("Initiative"), "stat", "initiative,init,ini,iniciativa,inic"),
    **{key: Meaning(label, "ability", titles) for key, (label, _, titles) in _ABILITIES.items()},
    **{
        f"{key}_save": Meaning(label, "save", _paired(titles, _SAVE_WORDS))
        for key, (_, label, titles) in _ABILITIES.items()
    },
    "stealth": Meaning(N_("Stealth"), "stat", "stealth,furtividade,sigilo,heimlichkeit,schleichen"),
    "perception": Meaning(N_("Perception"), "stat", "perception,percepcao,percepcion,wahrnehmung"),
    "passive": Meaning(
        N_("Passive Perception"),
        "stat",
        "passive perception,pp,percepcao passiva,percepcion pasiva,passive wahrnehmung",
    ),
    "athletics": Meaning(N_("Athletics"), "stat", "athletics,atletismo,athletik"),
    "acrobatics": Meaning(N_("Acrobatics"), "stat", "acrobatics,acrobacia,acrobacias,akrobatik"),
    "attack": Meaning(N_("Attack"), "stat", "attack,to hit,atk,ataque,angriff,angriffsbonus"),
    "attacks": Meaning(
        N_("Number of attacks"),
        "points",
        "attacks,number of attacks,no of attacks,multiattack,ataques,numero de ataques,angriffe,anzahl der angriffe",
    ),
    "damage": Meaning(N_("Damage"), "dice", "damage,dmg,dano,schaden"),
    "combat": Meaning(N_("Combat"), "stat", "combat,melee,combate,luta,kampf,nahkampf"),
    "ranged": Meaning(N_("Ranged"), "stat", "ranged,shooting,pontaria,tiro,disparo,fernkampf,a distancia"),
    "defence": Meaning(N_("Defence"), "stat", "defence,defense,def,defesa,defensa,verteidigung,abwehr"),
    "shield": Meaning(N_("Shield"), "stat", "shield,escudo,schild"),
    "reflexes": Meaning(N_("Reflexes"), "stat", "reflexes,reflex,reflexos,reflejos,reflexe"),
    "courage": Meaning(N_("Courage"), "stat", "courage,coragem,coraje,mut"),
    "agility": Meaning(N_("Agility"), "stat", "agility,agilidade,agilidad,gewandtheit"),
    "riding": Meaning(N_("Riding"), "stat", "riding,cavalgar,montar,equitacion,reiten"),
    "darkvision": Meaning(N_("Darkvision"), "length", "darkvision,visao no escuro,vision en la oscuridad,dunkelsicht"),
    "notes": Meaning(N_("Notes"), "text", "notes,note,comment,comments,notas,observacoes,obs,notizen,bemerkung"),
}

_SIZES = {
    "tiny": "t,miudo,miuda,minusculo,minuscula,diminuto,diminuta,winzig",
    "small": "s,sm,p,pequeno,pequena,klein",
    "medium": "m,med,medio,media,mediano,mediana,mittel,mittelgross",
    "large": "l,lg,grande,gross",
    "huge": "h,enorme,riesig",
    "gargantuan": "grg,colossal,imenso,imensa,gargantuesco,gargantuesca,gigantesco,gigantisch",
}
SIZES = {word: size for size, words in _SIZES.items() for word in (size, *words.split(","))}
FLAGS = dict.fromkeys(("1", "x", "y", "yes", "true", "sim", "si", "ja", "wahr", "verdadeiro", "verdadero"), True)
FLAGS |= dict.fromkeys(("0", "n", "no", "false", "nao", "nein", "falsch", "falso"), False)
_SIDES = {
    "heroes": "hero,party,player,players,pc,pcs,ally,allies,friend,friends,friendly,held,helden,spieler,verbundete,"
    "verbundeter,heroe,jugador,jugadores,aliado,aliada,aliados,heroi,herois,jogador,jogadores",
    "foes": "foe,enemy,enemies,hostile,monster,monsters,gegner,feind,feinde,feindlich,enemigo,enemiga,enemigos,hostil,"
    "monstruos,inimigo,inimiga,inimigos,monstros,adversario,adversarios",
    "neutral": "neutrals,neutrale,neutrales,neutro,neutra,neutros",
}
SIDES = {word: side for side, words in _SIDES.items() for word in (side, *words.split(","))}
TOTALS = ("total", "totals", "sum", "soma", "suma", "summe", "gesamt", "grand total")

PLAIN = str.maketrans("−–—’′０１２３４５６７８９．，", "---''0123456789.,")
DIGITS = r"[0-9]{1,9}(?:[.,][0-9]{1,20})?(?:[eE][-+]?[0-9]{1,2})?"

_TITLES = {title.replace(" ", ""): key for key, meaning in MEANINGS.items() for title in meaning.titles.split(",")}
BONUS_WORDS = re.compile(r"\b(bonus|mod|modifier|modificador|modifikator)\b")
SCORE_WORDS = re.compile(r"\b(score|wert|valor|puntuacion)\b")
# Words in a title that do not change what the column is.
_FILLER = re.compile(
    rf"{BONUS_WORDS.pattern}|{SCORE_WORDS.pattern}|\b(avg|average|de|in|em|en|ft|feet|m|cm|squares|inches)\b"
)
# In brackets, these make it another thing: "HP (temp)" is not the hit points.
_OTHER_THING = re.compile(r"\b(temp\w*|burrow|touch|flat footed)\b")


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation: "Größe" and "GROESSE" both give "grosse"."""
    plain = unicodedata.normalize("NFKD", text[:200].casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z0-9]+", plain)).replace("groess", "gross").replace("ruest", "rust")


def exact_meaning_of(title: str) -> str | None:
    """The key in `MEANINGS` of a column's title, if all of the title is known."""
    folded = fold(title)
    return _TITLES.get(folded.replace(" ", "")) or _TITLES.get(_FILLER.sub("", folded).replace(" ", ""))


def meaning_of(title: str) -> str | None:
    """The same, but a remark in brackets may be unknown."""
    bare, *remark = re.split(r"[(\[]", title, maxsplit=1)
    is_aside = remark and not _OTHER_THING.search(fold(remark[0]))
    return exact_meaning_of(title) or (exact_meaning_of(bare) if is_aside else None)
