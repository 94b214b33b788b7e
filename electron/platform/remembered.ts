/** Works out its answer once for each object, which must not change afterwards. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, { value: Value }>();
  return (key) => {
    const answer = answers.get(key) ?? { value: work(key) };
    answers.set(key, answer);
    return answer.value;
  };
}
