import { Button, FormGroup } from '@blueprintjs/core';
import { Media, Upload } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { imageMessages } from '../../../contract/images';
import { shrinkPhoto } from '../../ui/shrink-photo';
import { FileButton } from '../../ui/FileButton';
import { messages } from './messages';
import './media.css';

const LARGEST_MIB = 2;
const TYPES = ['image/png', 'image/jpeg'];

async function dataUrlOf(file: File): Promise<string> {
  const picture = TYPES.includes(file.type) && (await createImageBitmap(file).catch(() => null));
  if (!picture) throw new Error(imageMessages.wrongType);
  picture.close();
  const small = await shrinkPhoto(file, LARGEST_MIB * 2 ** 20);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(small);
  });
}

interface ImageFieldProps {
  label: string;
  /** The value of an `imageInput`. */
  value: string | null | undefined;
  onChange: (value: string | null) => void;
  error?: string;
}

export function ImageField({ label, value, onChange, error }: ImageFieldProps): ReactNode {
  const reading = useMutation({ mutationFn: dataUrlOf, onSuccess: (url) => onChange(url) });
  const problem = reading.error?.message ?? error;
  return (
    <FormGroup
      label={label}
      intent={problem ? 'danger' : 'none'}
      helperText={problem ? <span role="alert">{problem}</span> : imageMessages.wrongType}
    >
      <div className="image-field" role="group" aria-label={label}>
        {value ? <img src={value} alt="" /> : <Media size={20} />}
        <div className="row">
          <FileButton
            text={value ? messages.replace : messages.chooseImage}
            accept={TYPES.join()}
            icon={<Upload />}
            onFiles={([file]) => reading.mutate(file)}
          />
          {value && (
            <Button variant="minimal" text={messages.remove} onClick={() => onChange(null)} />
          )}
        </div>
      </div>
    </FormGroup>
  );
}
