import type { VNode } from 'preact';

interface FileButtonProps {
  readonly label: string;
  readonly accept: string;
  onFiles(files: File[]): void;
}

export function FileButton({ label, accept, onFiles }: FileButtonProps): VNode {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const files = Array.from(input.files ?? []);
          // Otherwise choosing the same file again would go unnoticed.
          input.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
