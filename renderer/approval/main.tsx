import { mount } from '../mount.tsx';
import { ApprovalPage } from './approval-page.tsx';

mount(<ApprovalPage />);
