import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button';

interface FileButtonProps {
  onFile: (file: File) => void;
  disabled?: boolean;
  children: ComponentChildren;
}

/** Opens the file picker. It filters nothing, since phones grey out extensions they do not know. */
export function FileButton({ onFile, disabled, children }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement | null>(null);
  return (
    <>
      <Button icon="upload" disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = '';
        }}
      />
    </>
  );
}
