/** Whether a name cannot stand in a sentence as other names do: "Me has", "You’s hand". */
export function isPronoun(name: string): boolean {
  return /^(you|me|i|myself|yo|tú)$/i.test(name);
}
