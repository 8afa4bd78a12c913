interface Props {
  label: string;
  query: string;
  onSearch(query: string): void;
}

export function SearchField({ label, query, onSearch }: Props) {
  return (
    <input
      type="search"
      dir="auto"
      maxLength={100}
      autocomplete="off"
      spellcheck={false}
      aria-label={label}
      placeholder={label}
      value={query}
      onInput={(event) => onSearch(event.currentTarget.value)}
    />
  );
}
