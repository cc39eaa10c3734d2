import { PILLARS } from '../../../contract/pillars';
import { USUAL_TIME, type Question, type SurveyKind } from '../../../contract/surveys';

interface Standard {
  questions: Question[];
  /** Of the schedule that it starts with. */
  value: string;
  title: string;
  body: string;
}

const ask = (subSection: string, text: string, reversed = false): Question => ({
  text,
  subSection,
  reversed,
});

const hindered = (subSection: string, task: string): Question =>
  ask(
    subSection,
    `In the past two weeks, how much of the time did your health make it hard to ${task}?`,
    true,
  );

const [[health], [money], [ways], [technology], [leadership], [strategy], [career], [reward]] =
  PILLARS;

/** How each organisation's surveys start. */
export const STANDARD: Record<SurveyKind, Standard> = {
  wellbeing: {
    value: 'Monday',
    title: 'How is work going for you?',
    body: 'The wellbeing survey is open. It takes about three minutes.',
    questions: [
      ask(health, 'I have enough energy left for my own life after work.'),
      ask(health, 'Thoughts about work keep me from resting.', true),
      ask(money, 'I could cope with an unexpected bill this month.'),
      ask(money, 'Worry about money distracts me during the day.', true),
      ask(ways, 'The place where I work lets me concentrate.'),
      ask(ways, 'I have enough say in when and how I do my work.'),
      ask(technology, 'The tools that I am given suit the job.'),
      ask(technology, 'I lose time to systems that are slow or broken.', true),
      ask(leadership, 'I can raise a problem here without it counting against me.'),
      ask(leadership, 'Our leaders do what they say they will.'),
      ask(strategy, 'I can see how my work serves our plans.'),
      ask(strategy, 'Changes are explained before they reach me.'),
      ask(career, 'I am learning things that will be useful to me later.'),
      ask(career, 'I can picture a next step for myself here.'),
      ask(reward, 'My pay is fair for what I do.'),
      ask(reward, 'The benefits on offer are ones that I would use.'),
    ],
  },
  limitations: {
    value: '',
    title: 'Has your health got in the way of work?',
    body: 'Eight questions about the past two weeks. They take about two minutes.',
    questions: [
      hindered('Hours', 'be there when you had planned to be'),
      hindered('Hours', 'last until the end of the day'),
      hindered('Body', 'be comfortable where you work'),
      hindered('Body', 'do the hands-on parts of your job'),
      hindered('Mind', 'follow a long task or conversation'),
      hindered('Mind', 'be patient with other people'),
      hindered('Results', 'do what you had promised'),
      hindered('Results', 'be satisfied with what you handed over'),
    ],
  },
  pulse: {
    value: USUAL_TIME,
    title: 'How are you today?',
    body: 'Two quick questions.',
    questions: [ask('Mood', 'How do you feel today?')],
  },
};
