/** Works out its answer once for each object, which must not change afterwards. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, { value: Value }>();
  return (key) => {
    const answer = answers.get(key) ?? { value: work(key) };
    answers.set(key, answer);
    return answer.value;
  };
}

/** The same for texts, which cannot be held weakly: it forgets them all once it knows `most`. */
export function rememberedUpTo<Value extends object>(
  most: number,
  work: (text: string) => Value,
): (text: string) => Value {
  const answers = new Map<string, Value>();
  return (text) => {
    if (answers.size >= most) answers.clear();
    const answer = answers.get(text) ?? work(text);
    answers.set(text, answer);
    return answer;
  };
}
