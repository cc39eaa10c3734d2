import { Media } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { imagesApi } from '../../../../contract/images';
import { FileButton } from '../../../ui/FileButton';
import { useServices } from '../../../ui/services';
import { shrinkPhoto } from '../../../ui/shrink-photo';
import { messages } from '../messages';
import type { ControlProps } from './control';

const LARGEST_BYTES = 2 * 1024 * 1024;

async function fitted(file: File): Promise<Blob> {
  await createImageBitmap(file).catch(() => {
    throw new Error(messages.unreadableImage);
  });
  return shrinkPhoto(file, LARGEST_BYTES);
}

export function ImageInput({ id, value, onChange }: ControlProps): ReactNode {
  const { api } = useServices();
  const upload = useMutation({
    mutationFn: async (file: File) => api(imagesApi.upload, {}, { file: await fitted(file) }),
    onSuccess: ({ url }) => onChange(url),
  });
  return (
    <div className="picker">
      <FileButton
        id={id}
        icon={<Media />}
        text={value ? messages.replaceImage : messages.chooseImage}
        loading={upload.isPending}
        accept="image/png,image/jpeg"
        onFiles={([file]) => upload.mutate(file)}
      />
      {upload.error && (
        <p role="alert" className="control-error">
          {upload.error.message}
        </p>
      )}
    </div>
  );
}
