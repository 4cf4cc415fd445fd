"""The words that rosters use for columns and sizes, in English, Portuguese, Spanish and German."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

from refrega.model.words import N_


class Meaning(NamedTuple):
    """What a column can hold. `titles` are folded, and separated by commas."""

    label: str
    kind: Literal["text", "points", "stat", "length", "size", "flag", "dice"]
    titles: str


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
        "hp,health,hit points,life,wounds,current hp,pv,pdv,vida,pontos de vida,pg,puntos de golpe,puntos de vida,"
        "salud,saude,tp,trefferpunkte,lp,lep,lebenspunkte,leben",
    ),
    "max_hp": Meaning(
        N_("Maximum hit points"),
        "points",
        "max hp,hp max,maximum hp,max health,max hit points,pv max,pv maximo,pv maximos,pg max,pg maximos,"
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
        "mobilidade,velocidad,movimiento,desplazamiento,bewegung,bewegungsrate,bewegungsweite,geschwindigkeit,tempo,gs",
    ),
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
    "dexterity": Meaning(N_("Dexterity"), "stat", "dexterity,dex,destreza,des,geschicklichkeit,ges"),
    "constitution": Meaning(N_("Constitution"), "stat", "constitution,con,constituicao,constitucion,konstitution,kon"),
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
TOTALS = ("total", "totals", "sum", "soma", "suma", "summe", "gesamt", "grand total")

_TITLES = {title.replace(" ", ""): key for key, meaning in MEANINGS.items() for title in meaning.titles.split(",")}
# Words in a title that do not change what the column is.
_FILLER = re.compile(r"\b(bonus|mod|modifier|modificador|score|avg|average|de|in|em|en|ft|feet|m|cm|squares)\b")


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation: "Größe" and "GROESSE" both give "grosse"."""
    plain = unicodedata.normalize("NFKD", text[:200].casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z0-9]+", plain)).replace("groess", "gross").replace("ruest", "rust")


def meaning_of(title: str) -> str | None:
    """The key in `MEANINGS` of a column's title, if it is known."""
    bare = _FILLER.sub("", fold(re.split(r"[(\[]", title)[0]))
    return _TITLES.get(fold(title).replace(" ", "")) or _TITLES.get(bare.replace(" ", ""))
