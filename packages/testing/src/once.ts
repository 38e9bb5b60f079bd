/** Makes the value when it is first asked for. If that throws, every call throws the same. */
export function once<Value>(make: () => Value): () => Value {
  let result: { value: Value } | { error: unknown } | undefined;
  return () => {
    try {
      result ??= { value: make() };
    } catch (error) {
      result = { error };
    }
    if ('error' in result) throw result.error;
    return result.value;
  };
}
