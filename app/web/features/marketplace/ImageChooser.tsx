import { Button } from '@blueprintjs/core';
import { Media } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { urlOf } from '../../../contract/client';
import { imagesApi } from '../../../contract/images';
import type { InitiativeFields } from '../../../contract/marketplace';
import { FileButton } from '../../ui/FileButton';
import { useServices } from '../../ui/services';
import { shrinkPhoto } from '../../ui/shrink-photo';
import { Artwork } from './Artwork';
import { messages } from './messages';

const LARGEST_BYTES = 2 * 1024 * 1024;
export const UPLOADING = ['initiative image'];

export function ImageChooser({ control }: { control: Control<InitiativeFields> }): ReactNode {
  const { api } = useServices();
  const { field } = useController({ control, name: 'imageId' });
  const category = useWatch({ control, name: 'category' });
  const upload = useMutation({
    mutationKey: UPLOADING,
    mutationFn: async (file: File) =>
      api(imagesApi.upload, {}, { file: await shrinkPhoto(file, LARGEST_BYTES) }),
    onSuccess: ({ id }) => field.onChange(id),
  });
  const id = field.value;
  return (
    <div className="market-image">
      <Artwork
        category={category}
        imageUrl={id ? urlOf(imagesApi.get, { params: { id } }) : null}
      />
      <div className="row">
        <FileButton
          icon={<Media />}
          text={id ? messages.replaceImage : messages.chooseImage}
          loading={upload.isPending}
          accept="image/png,image/jpeg"
          onFiles={([file]) => upload.mutate(file)}
        />
        {id && (
          <Button
            variant="minimal"
            text={messages.removeImage}
            onClick={() => field.onChange(null)}
          />
        )}
        <p className="muted" role="status" data-failed={upload.isError}>
          {upload.error?.message ?? messages.imageHelp}
        </p>
      </div>
    </div>
  );
}
