// What designers call the columns that tt gives a meaning to. These only make suggestions: the game file decides.
import { fieldName } from "./rows.ts";

/** The likeliest first, as `fieldName` spells them. */
const TITLES = {
  name: `name card_name cardname card title nom nombre nome naam namn navn nimi nazwa název jméno név isim ad titre titel
    título titulo titolo tytuł kartenname karte carte carta karta kaart kort bezeichnung название имя назва карта όνομα שם
    الاسم اسم नाम ชื่อ tên nama 名前 名称 名稱 名字 卡名 カード名 이름`,
  copies: `copies count quantity qty quant amount card_count number_of_copies number_of_cards num_copies no_of_copies
    of_copies of_cards in_deck how_many quantité quantite qté exemplaires anzahl menge stück kopien cantidad copias quantità
    copie quantidade qtd cópias aantal antal antall määrä ilość liczba počet darab mennyiség adet количество кол_во копии
    кількість ποσότητα כמות العدد الكمية จำนวน số_lượng jumlah 枚数 数量 數量 张数 張數 수량 매수`,
  text: `text card_text rules_text rule_text rules effect effects ability abilities description body texte effet effets
    kartentext effekt beschreibung texto efecto descripción testo effetto descrizione efeito descrição tekst opis efekt
    popis текст эффект описание 効果 テキスト 説明 效果 描述 효과 설명`,
  image: `image picture art artwork illustration img image_file art_file front face bild imagen immagine imagem afbeelding
    obraz obrázek картинка изображение 画像 图片 圖片 이미지`,
  back: "back card_back dos verso rückseite reverso retro achterkant rewers рубашка 裏面 背面 뒷면",
};

export type Role = keyof typeof TITLES;

export function titlesFor(role: Role): string[] {
  return TITLES[role].split(/\s+/);
}

/** The column whose title is the likeliest for the role. */
export function titledAs<Column extends { title: string }>(role: Role, columns: Column[]): Column | undefined {
  const byField = new Map(columns.toReversed().map((column) => [fieldName(column.title), column]));
  return byField.get(titlesFor(role).find((title) => byField.has(title)) ?? "#");
}
