/** A language's version of some English messages. Any that it lacks are shown in English. */
export type Translation<English> = { readonly [Key in keyof English]?: string };
