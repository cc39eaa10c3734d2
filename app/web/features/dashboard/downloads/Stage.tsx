import { useMemo, type ReactNode, type Ref } from 'react';
import { createPortal } from 'react-dom';
import { THEMES } from 'tessera-esg/registry';
import { createStore } from 'zustand';
import { themeVariables } from '../../../ui/appearance';
import type { Preferences } from '../../../ui/preferences';
import { ServicesContext, useServices } from '../../../ui/services';
import { CopyContext, type Shown } from '../copy';
import './stage.css';

interface StageProps {
  stageRef: Ref<HTMLDivElement>;
  shown: WeakMap<Element, Shown>;
  children: ReactNode;
}

/** Where widgets are drawn for a file: out of sight and reach, and in the light theme. */
export function Stage({ stageRef, shown, children }: StageProps): ReactNode {
  const services = useServices();
  const light = useMemo(() => {
    const preferences = createStore<Preferences>(() => ({
      ...services.preferences.getState(),
      mode: 'light',
    }));
    return { ...services, preferences };
  }, [services]);
  return createPortal(
    <div className="stage-wings" aria-hidden ref={(wings) => wings?.toggleAttribute('inert', true)}>
      <div ref={stageRef} className="stage light-theme" style={themeVariables(THEMES.light)}>
        <ServicesContext.Provider value={light}>
          <CopyContext.Provider value={shown}>{children}</CopyContext.Provider>
        </ServicesContext.Provider>
      </div>
    </div>,
    document.body,
  );
}
