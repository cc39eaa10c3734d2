import Plotly from 'plotly.js/lib/core';
import sankey from 'plotly.js/lib/sankey';
import scatterpolar from 'plotly.js/lib/scatterpolar';
import createPlot from 'react-plotly.js/factory';

// Only load-plotly.ts may import this: it is large, and it needs a browser.

Plotly.register([sankey, scatterpolar]);

export const Plot = createPlot(Plotly);
