import { Button } from '@blueprintjs/core';
import { Media } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import { imagesApi } from '../../../../contract/images';
import { useServices } from '../../../ui/services';
import { messages } from '../messages';
import type { ControlProps } from './control';

const LARGEST = { bytes: 2 * 1024 * 1024, side: 2000 };

/** A photo straight from a camera is made smaller, rather than refused. */
async function fitted(file: File): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(messages.unreadableImage);
  });
  const { width, height } = bitmap;
  let blob: Blob = file;
  let scale = Math.min(1, LARGEST.side / Math.max(width, height));
  for (; blob.size > LARGEST.bytes; scale *= 0.75) {
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    blob = await canvas.convertToBlob({ type: file.type, quality: 0.86 });
  }
  return blob;
}

export function ImageInput({ id, value, onChange }: ControlProps): ReactNode {
  const { api } = useServices();
  const input = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationFn: async (file: File) => api(imagesApi.upload, {}, { file: await fitted(file) }),
    onSuccess: ({ url }) => onChange(url),
  });
  return (
    <div className="picker">
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) upload.mutate(file);
          target.value = '';
        }}
      />
      <Button
        id={id}
        icon={<Media />}
        text={value ? messages.replaceImage : messages.chooseImage}
        loading={upload.isPending}
        onClick={() => input.current?.click()}
      />
      {upload.error && (
        <p role="alert" className="control-error">
          {upload.error.message}
        </p>
      )}
    </div>
  );
}
