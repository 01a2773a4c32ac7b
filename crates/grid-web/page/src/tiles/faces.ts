// A picture for each kind of tile.

const ICONS = import.meta.glob<{ body: string }>(
  [
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{airplane,anchor,avocado,balloon}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{banana,bell,birthday-cake,blue-heart}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{butterfly,cactus,carrot,cat-face}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{cherries,cherry-blossom,crab,top-hat}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{crown,dolphin,doughnut,eggplant}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{fire,four-leaf-clover,elephant,frog}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{game-die,gem-stone,grapes,guitar}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{hamburger,honeybee,key,lady-beetle}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{mushroom,octopus,owl,panda}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{penguin,pig-face,pineapple,pizza}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{rainbow,rocket,snowflake,soccer-ball}.js",
    "../../../node_modules/@iconify-icons/fluent-emoji-flat/{star,sunflower,umbrella,watermelon}.js",
  ],
  { eager: true, import: "default", exhaustive: true },
);

const PICTURES = Object.entries(ICONS).map(([path, { body }]) => ({
  name: path.slice(path.lastIndexOf("/") + 1, -".js".length).replaceAll("-", " "),
  address: `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>`)}`,
}));

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export interface Face {
  name: string;
  address?: string;
  /** Shown in the corner of a picture, or large if there is none. */
  text?: string;
}

/**
 * A kind has the same face on every board, so a shuffle changes none. Numbers and letters get pictures,
 * and a word or an emoji of the user's own is its own face.
 */
export function faceOf(kind: string): Face {
  const isNumber = /^[1-9]\d{0,9}$/.test(kind);
  const index = isNumber ? Number(kind) - 1 : kind.length === 1 ? LETTERS.indexOf(kind) : -1;
  const picture = PICTURES[index % PICTURES.length];
  if (!picture) return { name: kind, text: kind };
  if (isNumber && index < PICTURES.length) return picture;
  return { ...picture, name: `${picture.name} ${kind}`, text: kind };
}
